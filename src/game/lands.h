/* The lands that endless hills pass through, in order and then round again, a little higher. A
 * course takes only a land's look. Replays store their numbers, so a new one goes last. */
#ifndef TUMBLEDOWN_GAME_LANDS_H
#define TUMBLEDOWN_GAME_LANDS_H

#include "base/colour.h"

enum { LANDS_MOST = 20, LAND_LENGTH_PX = 6000, LAND_START_X = 200 };

struct handling {
    double grip, gravity; /* gravity is 1 in the first land */
};

enum land_role {
    ROLE_SKY,
    ROLE_CLOUD,
    ROLE_RIDGE,
    ROLE_GRASS,
    ROLE_TOPSOIL,
    ROLE_SUBSOIL,
    ROLE_SEAM,
    ROLE_BEDROCK,
    ROLE_PEBBLE,
    ROLE_ROCK,
    ROLE_ROCK_LIGHT,
    ROLE_TYRE,
    LAND_ROLE_COUNT,
};

enum ridge { RIDGE_ROLLING, RIDGE_MESAS, RIDGE_PINES, RIDGE_PEAKS };
enum sky { SKY_CLOUDS, SKY_SPECKS };

struct land {
    const char *name;
    struct handling handling;
    int amplitude_px; /* the first time round */
    int shortest_slope_px, longest_slope_px;
    int rocks_per_100000_px;
    enum ridge ridge;
    enum sky sky;
    struct shade shades[LAND_ROLE_COUNT];
};

extern const struct land lands[];
extern const int land_count;

/* Counts on through the rounds. Distances are measured from LAND_START_X. */
int land_number_at(int x);
const struct land *land_numbered(int number);
int land_amplitude_px(int number);

#endif

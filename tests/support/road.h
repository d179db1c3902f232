/* A hills game to experiment on. There is one, and it lasts until the next is opened. */
#ifndef TUMBLEDOWN_SUPPORT_ROAD_H
#define TUMBLEDOWN_SUPPORT_ROAD_H

#include "hills/rules.h"
#include "support/painting.h"

enum { ROAD_GROUND_Y = 900 };

struct road {
    struct stage course;
    struct track track;
    struct hills_state state;
};

struct road *road_endless(uint64_t seed);
/* Level ground at ROAD_GROUND_Y. */
struct image road_level(int width);
/* Frees the image. */
struct road *road_course(struct image image);
void road_run(struct road *road, buttons_t buttons, int ticks);
/* Gas whenever the cart is slower than `speed`, until the run ends or the ticks are up. */
void road_drive(struct road *road, double speed, int ticks);
/* Moves the cart and the crate as one, and sets their speed. */
void road_throw(struct road *road, struct vector by, struct vector velocity);

struct road_figures {
    int median_score, median_ticks, median_px;
    int crates_lost, survivors;
    double pace; /* px a tick */
};

enum road_driver {
    ROAD_GOVERNOR, /* road_drive(), for two minutes at most */
    ROAD_AUTOPILOT,
};

/* Endless hills on seeds from 1, to the end. */
struct road_figures road_survey(enum road_driver driver, double speed, int seeds);

#endif

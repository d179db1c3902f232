/* The legend: what each colour of a stage's picture means. */
#ifndef TUMBLEDOWN_STAGE_LEGEND_H
#define TUMBLEDOWN_STAGE_LEGEND_H

#include "grid/grid.h"

enum game_kind { GAME_GIRDERS, GAME_HILLS, GAME_COUNT };

enum paint {
    PAINT_GIRDER,
    PAINT_LADDER,
    PAINT_START,
    PAINT_GOAL,
    PAINT_SOURCE,
    PAINT_DRUM,
    PAINT_HAMMER,
    PAINT_PICKUP,
    PAINT_FLAME,
    PAINT_BELT_RIGHT,
    PAINT_BELT_LEFT,
    PAINT_HOPPER,
    PAINT_LIFT_UP,
    PAINT_LIFT_DOWN,
    PAINT_SPRINGS,
    PAINT_RIVET,
    PAINT_GROUND,
    PAINT_ROCK,
    PAINT_COIN,
    PAINT_FUEL,
    PAINT_COUNT,
    PAINT_EMPTY = PAINT_COUNT,
    PAINT_SCENERY,
};

/* A colour counts as a legend colour when no channel is further from it than this. */
enum { LEGEND_TOLERANCE = 16 };

struct legend_entry {
    uint32_t rgb;
    const char *name;
    enum material material; /* what it leaves in the grid */
    bool is_marker;         /* each blob of it is one thing */
    bool used_by[GAME_COUNT];
};

extern const struct legend_entry legend[PAINT_COUNT];

const char *legend_game_name(enum game_kind game);

#endif

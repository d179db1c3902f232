/* The legend: what each colour of a stage's picture means. */
#ifndef TUMBLEDOWN_STAGE_LEGEND_H
#define TUMBLEDOWN_STAGE_LEGEND_H

#include "base/maths.h"
#include "grid/grid.h"
#include "stage/cast.h"
#include "stage/games.h"

#define AS_PAINT(id, ...) PAINT_##id,
/* clang-format off */
enum paint {
    PAINT_GIRDER,
    PAINT_LADDER,
    PAINT_GROUND,
    PAINT_ROCK,
    PAINT_START,
    PAINT_GOAL,
    CAST_ENEMIES(AS_PAINT)
    CAST_GADGETS(AS_PAINT)
    PAINT_BELT_RIGHT,
    PAINT_BELT_LEFT,
    PAINT_LIFT_UP,
    PAINT_LIFT_DOWN,
    PAINT_COUNT,
    PAINT_EMPTY = PAINT_COUNT,
    PAINT_SCENERY,
};
/* clang-format on */
#undef AS_PAINT

_Static_assert(PAINT_SCENERY <= UINT8_MAX, "a pixel's paint is kept in a byte");

/* A colour counts as a legend colour when no channel is further from it than this. Only those of
 * version 1.0 are loose: a later one must not turn the scenery of older stages into things. */
enum { LEGEND_TOLERANCE = 16, LEGEND_STRICT_TOLERANCE = 4 };
/* One that is this near gets a warning. */
enum { LEGEND_NEAR_MISS = 40, LEGEND_MOST_STOCK = 4 };

struct legend_entry {
    uint32_t rgb;
    const char *name;
    enum material material; /* what it leaves in the grid */
    bool is_marker;         /* each blob of it is one thing */
    bool is_loose;
    bool used_by[GAME_COUNT];
    /* What people pick for it from a paint program's own palette; 0 after the last. */
    uint32_t stock[LEGEND_MOST_STOCK];
    /* A blob in only nearly this colour is scenery if it is larger. 0 is the game's usual. */
    struct point most_px;
};

extern const struct legend_entry legend[PAINT_COUNT];

static inline int legend_tolerance(enum paint paint)
{
    return legend[paint].is_loose ? LEGEND_TOLERANCE : LEGEND_STRICT_TOLERANCE;
}

/* Whether it marks something that stands on the ground or floats, and is no part of it. */
static inline bool legend_is_thing(enum paint paint)
{
    return paint < PAINT_COUNT && legend[paint].material == MATERIAL_EMPTY;
}

static inline bool legend_is_solid(enum paint paint)
{
    return paint < PAINT_COUNT && legend[paint].material >= MATERIAL_GIRDER;
}

#endif

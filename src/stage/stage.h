/* A stage: a picture read through the legend into a grid, markers and scenery. */
#ifndef TUMBLEDOWN_STAGE_STAGE_H
#define TUMBLEDOWN_STAGE_STAGE_H

#include "base/maths.h"
#include "stage/image.h"
#include "stage/legend.h"
#include "stage/notes.h"

enum {
    STAGE_LEAST_PX = 32,

    STAGE_LEAST_COURSE_WIDTH_PX = 400,
    STAGE_MOST_MARKERS = 1024,
    STAGE_NAME_CAPACITY = 64,
};

struct marker {
    enum paint paint;
    struct box box; /* around its blob */
};

struct stage {
    char name[STAGE_NAME_CAPACITY];
    enum game_kind game;
    int theme;
    struct grid grid;
    struct marker *markers; /* left to right */
    int marker_count;
    uint8_t *scenery; /* by columns, as the grid: a 256-colour index, or 0. NULL if there is none */
    bool has_art;     /* the scenery is drawn in place of the materials */
    uint32_t hash;    /* of the materials and markers */
    struct notes notes;
};

/* Once its grid and markers are final: settles the grid, and works out the hash. */
void stage_seal(struct stage *stage);
/* Worked out afresh, and not taken from `hash`. */
uint32_t stage_hash(const struct stage *stage);
/* In materials and markers. */
bool stage_equal(const struct stage *a, const struct stage *b);
void stage_free(struct stage *stage);
/* Moves a stage to the heap, where games can point at it. stage_delete() frees it, or NULL. */
struct stage *stage_keep(struct stage stage);
void stage_delete(struct stage *stage);
/* The largest marker of a kind, or NULL. */
const struct marker *stage_marker(const struct stage *stage, enum paint paint);

static inline uint8_t stage_scenery_at(const struct stage *stage, int x, int y)
{
    bool painted = stage->scenery && grid_holds(&stage->grid, x, y);
    return painted ? stage->scenery[(ptrdiff_t)x * stage->grid.height + y] : 0;
}

#endif

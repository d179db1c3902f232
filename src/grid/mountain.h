/* Endless ground, as a chain of mountains stamped column by column into a ring. */
#ifndef TUMBLEDOWN_GRID_MOUNTAIN_H
#define TUMBLEDOWN_GRID_MOUNTAIN_H

#include "base/maths.h"
#include "grid/grid.h"

enum {
    MOUNTAIN_SLOPES = 6,
    MOUNTAIN_MOST_ROCKS = 6,
    MOUNTAIN_RING_WIDTH_PX = 4096,
    MOUNTAIN_RING_HEIGHT_PX = 320,
    MOUNTAIN_BASE_Y = 128,    /* the surface's usual highest row */
    MOUNTAIN_AHEAD_PX = 2000, /* how far past the cart the ring is kept filled */
};

struct rock {
    struct point centre;
    int radius_px;
};

struct mountain {
    struct point knots[MOUNTAIN_SLOPES + 1]; /* the ends of its slopes, left to right */
    int rock_count;
    struct rock rocks[MOUNTAIN_MOST_ROCKS];
};

/* An empty ring, which will begin at column `left`. */
struct grid mountain_make_ring(int left);
int mountain_end_x(const struct mountain *mountain);
/* Level beyond the mountain's ends. */
int mountain_surface_y(const struct mountain *mountain, int x);
/* Adds the ring's columns up to `right`. False if the mountain ends first. */
bool mountain_stamp(const struct mountain *mountain, struct grid *ring, int right);

#endif

/* The probe that tells a disc, such as a wheel, where it meets the hills' ground. */
#ifndef TUMBLEDOWN_GRID_DISC_H
#define TUMBLEDOWN_GRID_DISC_H

#include "base/maths.h"
#include "grid/grid.h"

enum { DISC_MOST_TOUCHES = 2, DISC_MOST_RADIUS_PX = 30, DISC_MARGIN_PX = 4 };

struct touch {
    struct vector normal; /* out of the ground */
    double gap_px;        /* negative when the disc has sunk in */
};

/* Finds the ground within DISC_MARGIN_PX of the rim, nearest first, and returns how many places. */
int disc_probe(const struct grid *grid, struct vector centre, double radius_px,
               struct touch touches[DISC_MOST_TOUCHES]);

#endif

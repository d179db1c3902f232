/* Makes endless hills from a seed, a mountain at a time. */
#ifndef TUMBLEDOWN_HILLS_TERRAIN_H
#define TUMBLEDOWN_HILLS_TERRAIN_H

#include "base/random.h"
#include "grid/mountain.h"

enum { TERRAIN_FLAT_PX = 525 };

/* The first mountain, whose level first slope begins at `start_x`. */
struct mountain terrain_first(struct random *random, int start_x);
struct mountain terrain_next(struct random *random, const struct mountain *previous);

#endif

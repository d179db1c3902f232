/* Pictures exported larger than they were drawn. Blocks of pixels are no proof of that, since
 * stages are drawn on a grid; the sizes of the ladders and the girders are. */
#ifndef TUMBLEDOWN_STAGE_ENLARGEMENT_H
#define TUMBLEDOWN_STAGE_ENLARGEMENT_H

#include "stage/paints.h"

/* A whole factor, and where its first whole block begins. */
struct enlargement {
    int factor;
    struct point phase;
};

/* The largest blocks that the whole image is made of. */
struct enlargement enlargement_find_blocks(const struct image *image);
/* How many times larger than usual the ladders and girders are. Sets *is_sure if there are both. */
double enlargement_estimate(const struct image *image, const struct shades *shades, bool *is_sure);
/* The factor to undo, for a girders picture: 1 unless it is plainly 3 or more. */
struct enlargement enlargement_choose(const struct image *image, const struct shades *shades);
/* One pixel for each block. */
struct image enlargement_undo(const struct image *image, struct enlargement enlargement);

#endif

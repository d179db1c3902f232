/* How much a picture has of each colour, and where. */
#ifndef TUMBLEDOWN_STAGE_CENSUS_H
#define TUMBLEDOWN_STAGE_CENSUS_H

#include "stage/image.h"
#include "stage/legend.h"

/* The pixels of one colour, give or take a few levels. */
struct bin {
    uint32_t rgb; /* of the longest run */
    int pixels, longest_run_px;
    struct point place; /* where the longest run begins */
    struct box box;     /* around them all */
};

struct census {
    struct bin known[PAINT_COUNT]; /* within the legend's tolerance */
    struct bin *others;            /* commonest first */
    int other_count;
    int pixels, clear_pixels;
};

struct census census_take(const struct image *image);
void census_free(struct census *census);
/* For qsort(), on bins. */
int census_commonest_first(const void *a, const void *b);

#endif

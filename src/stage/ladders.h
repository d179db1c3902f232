/* The ladders in a grid, each a blob of ladder between girders. */
#ifndef TUMBLEDOWN_STAGE_LADDERS_H
#define TUMBLEDOWN_STAGE_LADDERS_H

#include "base/maths.h"
#include "grid/grid.h"

struct ladder {
    struct box box;
    bool has_top, has_foot; /* it meets a girder there, so that the hero can pass */
    bool is_notched;        /* some row of it has only one rail */
};

struct ladders {
    struct ladder *items; /* left to right; the caller frees it */
    int count, capacity;
};

/* Leaves out specks, and blobs as wide as the frame of a score box. */
struct ladders ladders_find(const struct grid *grid);
/* Closes gaps of a pixel or two at a ladder's ends, and in one of its rails. */
void ladders_mend(struct grid *grid);

static inline bool ladder_is_whole(const struct ladder *ladder)
{
    return ladder->has_top && ladder->has_foot && !ladder->is_notched;
}

#endif

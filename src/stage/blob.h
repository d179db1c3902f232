/* Walks over the blobs of a plane of bytes: pixels of one group that touch, corners included. */
#ifndef TUMBLEDOWN_STAGE_BLOB_H
#define TUMBLEDOWN_STAGE_BLOB_H

#include "base/maths.h"
#include "grid/grid.h"

/* Bytes by rows or by columns. */
struct plane {
    const uint8_t *cells;
    int width, height;
    bool is_by_columns;
};

struct blob {
    struct point *points; /* the first is the topmost of the leftmost */
    int count, capacity;
    struct box box;
    uint8_t cell; /* of one of its points */
};

/* Zero it, and set the plane and the groups. */
struct blob_walk {
    struct plane plane;
    uint8_t groups[UINT8_MAX + 1]; /* for each byte; 0 for those in no blob */
    struct blob blob;
    uint8_t *seen;
    int next;
};

/* Puts the next blob in `walk->blob`. After the last it frees all, and returns false. Between
 * calls, the cells of blobs already returned may be changed. */
bool blob_next(struct blob_walk *walk);
/* For leaving a walk before its end. */
void blob_stop(struct blob_walk *walk);

static inline struct plane blob_plane_of(const struct grid *grid)
{
    return (struct plane){grid->cells, grid->right, grid->height, true};
}

#endif

/* A girders stage at a smaller scale, drawn by material: a girder keeps an even thickness and
 * never vanishes, and a ladder keeps its rails and rungs. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_DOWNSAMPLE_H
#define TUMBLEDOWN_GIRDERS_VIEW_DOWNSAMPLE_H

#include "base/picture.h"
#include "stage/stage.h"

/* The picture's row or column for one of the grid. Sprites use it too, so feet meet the surface. */
static inline int downsample(int grid_px, int scale)
{
    return floor_divide(grid_px + scale / 2, scale);
}

static inline struct point downsample_point(struct point place, int scale)
{
    return (struct point){downsample(place.x, scale), downsample(place.y, scale)};
}

/* Resizes the picture to fit. `is_plain` leaves out all but the materials, for a map. */
void downsample_stage(struct picture *picture, const struct stage *stage, int scale, int theme,
                      bool is_plain);

#endif

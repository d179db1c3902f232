/* The girders camera, and the map beside it in a wide window. */
#ifndef TUMBLEDOWN_DRAW_GIRDERS_VIEW_H
#define TUMBLEDOWN_DRAW_GIRDERS_VIEW_H

#include "draw/shot.h"

/* A stage downsampled once, for as long as its scale holds. */
struct still {
    struct picture picture;
    int scale, theme;
};

/* A zeroed one is ready for use, on one stage. */
struct girders_view {
    struct still near, map;
    struct point camera; /* the cell of `near` at the top left */
    int ticks;           /* the caller counts these */
    int beat;            /* on which `held` was taken, from 1 */
    struct scene held;
};

/* The largest scale that fits the usual stage across and keeps three floors in view. */
int girders_view_scale(struct box area);
void girders_view_draw(struct girders_view *view, struct picture *picture, const struct shot *shot);
void girders_view_free(struct girders_view *view);

#endif

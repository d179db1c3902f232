/* The hills' sky, far ridge and banded ground, downsampled from the grid a column at a time. */
#ifndef TUMBLEDOWN_DRAW_HILLS_GROUND_H
#define TUMBLEDOWN_DRAW_HILLS_GROUND_H

#include "draw/canvas.h"
#include "draw/shot.h"

struct landscape {
    double scale;   /* grid pixels to one of the screen */
    int far_column; /* how far the far layer has gone by */
    int far_top_y;  /* where the far layer's top is, in the canvas's world */
};

void hills_ground_draw(const struct canvas *canvas, const struct shot *shot,
                       struct landscape landscape);

static inline int hills_theme_at(const struct status *status, int grid_x)
{
    return grid_x < status->next_theme_x ? status->theme : status->next_theme;
}

#endif

/* Draws a scene of either game. */
#ifndef TUMBLEDOWN_DRAW_VIEW_H
#define TUMBLEDOWN_DRAW_VIEW_H

#include "draw/girders_view.h"
#include "draw/hills_view.h"

/* A zeroed one is ready for use. Reset it when the ground changes, and when done. */
struct view {
    struct girders_view girders;
    struct hills_view hills;
};

/* Once a tick, and before the first drawing. */
void view_advance(struct view *view, const struct backdrop *backdrop, const struct scene *scene);
/* Fills the shot's area. */
void view_draw(struct view *view, struct picture *picture, const struct shot *shot);
void view_reset(struct view *view);

#endif

/* The hills camera. A zoom that kept changing would repaint everything in every frame, so the
 * view glides to the rules' zoom now and then, and rests in between. */
#ifndef TUMBLEDOWN_DRAW_HILLS_VIEW_H
#define TUMBLEDOWN_DRAW_HILLS_VIEW_H

#include "draw/shot.h"

/* A zeroed one is ready for use. */
struct hills_view {
    double zoom, zoom_from, zoom_to;
    int gliding_ticks, astray_ticks;
    double home_y, anchor_y; /* the grid row held two thirds of the way down: at first, and now */
    struct picture ground;   /* as last drawn: in a small window it stays put for ticks at a time */
    double ground_scale;
};

/* Once a tick, whether or not it is drawn. */
void hills_view_advance(struct hills_view *view, const struct backdrop *backdrop,
                        const struct scene *scene);
/* Grid pixels to one of the screen. */
double hills_view_scale(struct box area, double zoom);
void hills_view_draw(struct hills_view *view, struct picture *picture, const struct shot *shot);

void hills_view_free(struct hills_view *view);

#endif

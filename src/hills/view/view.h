/* The hills camera. A zoom that kept changing would repaint everything in every frame, so the
 * view glides to the rules' zoom now and then, and rests in between. */
#ifndef TUMBLEDOWN_HILLS_VIEW_VIEW_H
#define TUMBLEDOWN_HILLS_VIEW_VIEW_H

#include "draw/view.h"

struct hills_camera {
    double zoom, zoom_from, zoom_to;
    int gliding_ticks, astray_ticks;
    double home_y, anchor_y; /* the grid row held two thirds of the way down: at first, and now */
    struct picture ground;   /* as last drawn: in a small window it stays put for ticks at a time */
    double ground_scale;
};

extern const struct view_type hills_view;

/* Grid pixels to one of the screen. */
double hills_view_scale(struct box area, double zoom);

#endif

/* The girders camera, and the map beside it in a wide window. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_VIEW_H
#define TUMBLEDOWN_GIRDERS_VIEW_VIEW_H

#include "draw/view.h"

extern const struct view_type girders_view;

/* The largest scale that fits the usual stage across and keeps three floors in view. */
int girders_view_scale(struct box area);

#endif

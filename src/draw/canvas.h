/* A window onto the world: a part of a picture, addressed in the world's pixels at some scale. */
#ifndef TUMBLEDOWN_DRAW_CANVAS_H
#define TUMBLEDOWN_DRAW_CANVAS_H

#include "base/picture.h"

struct canvas {
    struct picture *picture;
    struct box clip;     /* in the picture's pixels, on whole cells */
    struct point origin; /* where the world's (0, 0) falls in the picture */
    ink_t tint;          /* if not 0, everything is drawn in this: a ghost */
};

static inline void canvas_plot(const struct canvas *canvas, int x, int y, ink_t ink)
{
    x += canvas->origin.x;
    y += canvas->origin.y;
    if (box_holds(canvas->clip, x, y))
        picture_plot(canvas->picture, x, y, canvas->tint ? canvas->tint : ink);
}

static inline ink_t canvas_pixel(const struct canvas *canvas, int x, int y)
{
    return picture_pixel(canvas->picture, x + canvas->origin.x, y + canvas->origin.y);
}

/* The part of the world that is in view. */
static inline struct box canvas_view(const struct canvas *canvas)
{
    return (struct box){canvas->clip.x - canvas->origin.x, canvas->clip.y - canvas->origin.y,
                        canvas->clip.width, canvas->clip.height};
}

/* The part of a box that is in view. */
struct box canvas_visible(const struct canvas *canvas, struct box box);
void canvas_fill(const struct canvas *canvas, struct box box, ink_t ink);
/* Centred on a pixel, and moved sideways into view if it is partly out. */
void canvas_label(const struct canvas *canvas, struct point at, ink_t ink, const char *text);

/* Likewise, but a row or two higher if it would cover other letters; and failing that not at all.
 */
void canvas_label_apart(const struct canvas *canvas, struct point at, ink_t ink, const char *text);

/* Frames the stretch between two pixels, and labels it; or points at it if it is out of view. */
void canvas_mark(const struct canvas *canvas, struct point from, struct point to, const char *text);

#endif

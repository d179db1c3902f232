#include "draw/canvas.h"

#include "base/text.h"
#include "draw/ink.h"

struct box canvas_visible(const struct canvas *canvas, struct box box)
{
    struct box view = canvas_view(canvas);
    int x = max_int(box.x, view.x);
    int y = max_int(box.y, view.y);
    return (struct box){x, y, min_int(box.x + box.width, view.x + view.width) - x,
                        min_int(box.y + box.height, view.y + view.height) - y};
}

void canvas_fill(const struct canvas *canvas, struct box box, ink_t ink)
{
    box = canvas_visible(canvas, box);
    box.x += canvas->origin.x;
    box.y += canvas->origin.y;
    picture_fill(canvas->picture, box, canvas->tint ? canvas->tint : ink);
}

void canvas_mark(const struct canvas *canvas, struct point from, struct point to, const char *text)
{
    enum { MARGIN = 3, LABEL_ROOM = 8 /* for the notice, which covers the bottom rows */ };
    struct box view = canvas_view(canvas);
    struct box box = box_grow(
        box_join((struct box){from.x, from.y, 1, 1}, (struct box){to.x, to.y, 1, 1}), MARGIN);
    canvas_fill(canvas, (struct box){box.x, box.y, box.width, 1}, INK_WARNING);
    canvas_fill(canvas, (struct box){box.x, box.y + box.height - 1, box.width, 1}, INK_WARNING);
    canvas_fill(canvas, (struct box){box.x, box.y, 1, box.height}, INK_WARNING);
    canvas_fill(canvas, (struct box){box.x + box.width - 1, box.y, 1, box.height}, INK_WARNING);
    struct point at = {box_centre(box).x, box.y - 2};
    char label[40];
    snprintf(label, sizeof label, "%s%s", text,
             box_overlaps(box, view)       ? ""
             : at.x < view.x               ? " <"
             : at.x >= view.x + view.width ? " >"
             : at.y < view.y               ? " ^"
                                           : " v");
    canvas_label(canvas,
                 (struct point){clamp_int(at.x, view.x, view.x + view.width - 1),
                                clamp_int(at.y, view.y, view.y + view.height - LABEL_ROOM)},
                 INK_WARNING, label);
}

/* Its first cell. False if it is out of view. */
static bool place_label(const struct canvas *canvas, struct point *at, int length)
{
    struct box clip = canvas->clip;
    struct point pixel = {at->x + canvas->origin.x, at->y + canvas->origin.y};
    if (!box_holds(clip, pixel.x, pixel.y) || length > clip.width)
        return false;
    *at = (struct point){clamp_int(pixel.x - length / 2, clip.x, clip.x + clip.width - length),
                         pixel.y / 2};
    return true;
}

void canvas_label(const struct canvas *canvas, struct point at, ink_t ink, const char *text)
{
    if (place_label(canvas, &at, text_columns(text)))
        picture_text(canvas->picture, at, ink, INK_BLACK, text);
}

void canvas_label_apart(const struct canvas *canvas, struct point at, ink_t ink, const char *text)
{
    enum { ROWS_TRIED = 3 };
    int length = text_columns(text);
    for (int row = 0; row < ROWS_TRIED; row++) {
        struct point cell = {at.x, at.y - 2 * row};
        bool is_free = place_label(canvas, &cell, length);
        for (int x = 0; is_free && x < length; x++)
            is_free = !picture_row(canvas->picture, cell.y)[cell.x + x].letter;
        if (is_free) {
            picture_text(canvas->picture, cell, ink, INK_BLACK, text);
            return;
        }
    }
}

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

void canvas_label(const struct canvas *canvas, struct point at, ink_t ink, const char *text)
{
    struct box clip = canvas->clip;
    int length = text_length(text);
    at = (struct point){at.x + canvas->origin.x, at.y + canvas->origin.y};
    if (!box_holds(clip, at.x, at.y) || length > clip.width)
        return;
    int column = clamp_int(at.x - length / 2, clip.x, clip.x + clip.width - length);
    picture_text(canvas->picture, (struct point){column, at.y / 2}, ink, INK_BLACK, text);
}

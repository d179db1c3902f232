#include "ui/view.h"

#include "base/memory.h"

#include <stdlib.h>

#define AS_DECLARATION(id, name, ...) extern const struct view_type name##_view;
GAMES(AS_DECLARATION)

#define AS_TYPE(id, name, ...) [GAME_##id] = &name##_view,
static const struct view_type *const types[GAME_COUNT] = {GAMES(AS_TYPE)};

const struct view_type *view_type_of(enum game_kind game)
{
    return types[game];
}

void view_fill_palette(struct swatch swatches[INK_COUNT])
{
    ink_fill_palette(swatches);
    for (enum game_kind game = 0; game < GAME_COUNT; game++)
        types[game]->fill_inks(swatches + ink_of_game(game));
}

void view_open(struct view *view, enum game_kind game)
{
    view_close(view);
    *view = (struct view){types[game], memory_zeroed(1, types[game]->camera_bytes)};
}

void view_close(struct view *view)
{
    if (view->type)
        view->type->free(view->camera);
    free(view->camera);
    *view = (struct view){0};
}

void view_advance(struct view *view, const struct backdrop *backdrop, const struct scene *scene)
{
    view->type->advance(view->camera, backdrop, scene);
}

void view_draw(struct view *view, struct picture *picture, const struct shot *shot)
{
    view->type->draw(view->camera, picture, shot);
}

void view_draw_probe_line(struct picture *picture, const struct shot *shot)
{
    static const char *const footings[] = {[FOOTING_FLOATING] = "floating",
                                           [FOOTING_ON_GROUND] = "on-ground",
                                           [FOOTING_LEFT_UP] = "left-up",
                                           [FOOTING_RIGHT_UP] = "right-up"};

    const struct status *status = &shot->scene->status;
    if (!shot->shows_probes)
        return;
    char line[64];
    snprintf(line, sizeof line, "x=%d y=%d %s", status->focus.x, status->focus.y,
             footings[status->footing]);
    picture_text(picture, (struct point){1, picture->rows - 2}, INK_PROBE, INK_BLACK, line);
}

void view_draw_whole(struct view *view, struct picture *picture, const struct shot *shot)
{
    view_draw(view, picture, shot);
    view->type->draw_status(picture, shot);
    view_draw_probe_line(picture, shot);
}

struct box view_area(const struct picture *picture)
{
    return (struct box){0, 1, picture->columns, picture->rows - 2};
}

#include "draw/view.h"

void view_advance(struct view *view, const struct backdrop *backdrop, const struct scene *scene)
{
    if (backdrop->game == GAME_HILLS)
        hills_view_advance(&view->hills, backdrop, scene);
    else
        view->girders.ticks++;
}

void view_draw(struct view *view, struct picture *picture, const struct shot *shot)
{
    if (shot->backdrop->game == GAME_HILLS)
        hills_view_draw(&view->hills, picture, shot);
    else
        girders_view_draw(&view->girders, picture, shot);
}

void view_reset(struct view *view)
{
    girders_view_free(&view->girders);
    hills_view_free(&view->hills);
    *view = (struct view){0};
}

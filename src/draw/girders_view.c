#include "draw/girders_view.h"

#include "draw/downsample.h"
#include "draw/girders_sprites.h"
#include "draw/ink.h"

enum {
    USUAL_WIDTH_PX = 224,
    THREE_FLOORS_PX = 96,
    MAP_LEAST_COLUMNS = 18,
    MAP_GAP_COLUMNS = 3,
    MAP_LEAST_SCALE = 4,
    MAP_LEAST_HIDDEN_ROWS = 2,
    /* The hero's centre stays within these hundredths of the view. Danger comes from above. */
    ZONE_LEFT = 42,
    ZONE_RIGHT = 58,
    ZONE_TOP = 52,
    ZONE_BOTTOM = 76,
};

static int divide_up(int value, int divisor)
{
    return (value + max_int(divisor, 1) - 1) / max_int(divisor, 1);
}

int girders_view_scale(struct box area)
{
    return max_int(divide_up(USUAL_WIDTH_PX, area.width),
                   divide_up(THREE_FLOORS_PX, 2 * area.height));
}

static int scale_to_fit(const struct grid *grid, int columns, int rows)
{
    return max_int(divide_up(grid->right, columns), divide_up(grid->height, 2 * rows - 1));
}

static void refresh_still(struct still *still, const struct shot *shot, int scale, bool is_plain)
{
    if (still->scale == scale && still->theme == shot->scene->status.theme)
        return;
    still->scale = scale;
    still->theme = shot->scene->status.theme;
    downsample_stage(&still->picture, shot->backdrop->stage, scale, still->theme, is_plain);
}

static int follow(int camera, int focus, int size, int whole, int zone_from, int zone_to)
{
    camera = clamp_int(camera, focus - size * zone_to / 100, focus - size * zone_from / 100);
    return clamp_int(camera, 0, whole - size);
}

static struct canvas show_still(struct picture *picture, const struct still *still,
                                struct box cells, struct point camera)
{
    picture_copy(picture, cells, &still->picture, camera);
    return (struct canvas){picture,
                           {cells.x, 2 * cells.y, cells.width, 2 * cells.height},
                           {cells.x - camera.x, 2 * (cells.y - camera.y)},
                           0};
}

/* Takes the map's columns off the right of `area`, if there are some to spare. */
static void draw_map(struct girders_view *view, struct picture *picture, const struct shot *shot,
                     struct box *area)
{
    const struct picture *near = &view->near.picture;
    int spare = area->width - near->columns - 2 * MAP_GAP_COLUMNS;
    if (spare < MAP_LEAST_COLUMNS || (near->rows <= area->height + MAP_LEAST_HIDDEN_ROWS))
        return;
    int scale = max_int(scale_to_fit(shot->backdrop->grid, spare, area->height), MAP_LEAST_SCALE);
    refresh_still(&view->map, shot, scale, true);
    const struct picture *map = &view->map.picture;
    area->width -= map->columns + MAP_GAP_COLUMNS;
    int rows = min_int(map->rows, area->height);
    struct box cells = {area->x + (area->width + near->columns) / 2 + MAP_GAP_COLUMNS,
                        area->y + (area->height - rows) / 2, map->columns, rows};
    struct canvas canvas = show_still(picture, &view->map, cells, (struct point){0, 0});
    girders_sprites_draw(&canvas, shot->scene, scale);
}

static void draw_ghost(struct canvas canvas, const struct scene *ghost, int scale)
{
    canvas.tint = INK_FIRST_GHOST;
    for (int i = 0; ghost && i < ghost->sprite_count; i++)
        if (ghost->sprites[i].kind == SPRITE_HERO)
            girders_sprites_draw_one(&canvas, &ghost->sprites[i], scale);
}

static bool is_players(const struct sprite *sprite)
{
    return sprite->kind == SPRITE_HERO || sprite->kind == SPRITE_HAMMER;
}

/* Nothing goes further than a pixel of the screen in `scale` ticks, so all but the hero take their
 * steps together on that beat. No step is lost, and they share their changes of colour. */
static void draw_sprites(struct girders_view *view, const struct canvas *canvas,
                         const struct scene *scene, int scale)
{
    int beat = 1 + view->ticks / scale;
    if (beat != view->beat || scene->status.phase != PHASE_PLAYING)
        view->held = *scene;
    view->beat = beat;
    for (int i = 0; i < view->held.sprite_count; i++)
        if (!is_players(&view->held.sprites[i]))
            girders_sprites_draw_one(canvas, &view->held.sprites[i], scale);
    for (int i = 0; i < scene->sprite_count; i++)
        if (is_players(&scene->sprites[i]))
            girders_sprites_draw_one(canvas, &scene->sprites[i], scale);
}

void girders_view_draw(struct girders_view *view, struct picture *picture, const struct shot *shot)
{
    struct box area = shot->area;
    int scale = shot->scale ? shot->scale : girders_view_scale(area);
    if (shot->shows_all)
        scale = max_int(scale, scale_to_fit(shot->backdrop->grid, area.width, area.height));
    refresh_still(&view->near, shot, scale, false);
    picture_fill(picture, (struct box){area.x, 2 * area.y, area.width, 2 * area.height}, INK_BLACK);
    draw_map(view, picture, shot, &area);

    const struct picture *near = &view->near.picture;
    struct box cells = {.width = min_int(area.width, near->columns),
                        .height = min_int(area.height, near->rows)};
    cells.x = area.x + (area.width - cells.width) / 2;
    cells.y = area.y + (area.height - cells.height) / 2;
    struct point focus = shot->scene->status.focus;
    view->camera.x =
        follow(view->camera.x, focus.x / scale, cells.width, near->columns, ZONE_LEFT, ZONE_RIGHT);
    view->camera.y = follow(view->camera.y, focus.y / scale / 2, cells.height, near->rows, ZONE_TOP,
                            ZONE_BOTTOM);
    picture->pan = (struct pan){cells.y, cells.height, view->camera.y, {view->camera.x}};

    struct canvas canvas = show_still(picture, &view->near, cells, view->camera);
    draw_ghost(canvas, shot->ghost, scale);
    draw_sprites(view, &canvas, shot->scene, scale);
    if (shot->shows_probes)
        girders_sprites_mark_probes(&canvas, shot->scene, scale);
    if (shot->verdict && shot->verdict->has_break)
        canvas_mark(&canvas, downsample_point(shot->verdict->break_from, scale),
                    downsample_point(shot->verdict->break_to, scale), "BREAK");
    girders_sprites_label(&canvas, &view->held, scale);
}

void girders_view_free(struct girders_view *view)
{
    picture_free(&view->near.picture);
    picture_free(&view->map.picture);
    *view = (struct girders_view){0};
}

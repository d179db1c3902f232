#include "girders/view/view.h"

#include "girders/view/downsample.h"
#include "girders/view/sprites.h"
#include "girders/view/texts.h"
#include "girders/view/theme.h"

#include <stdlib.h>

enum {
    USUAL_WIDTH_PX = 224,
    THREE_FLOORS_PX = 96,
    MAP_LEAST_COLUMNS = 18,
    MAP_GAP_COLUMNS = 3,
    MAP_LEAST_SCALE = 4,
    MAP_LEAST_HIDDEN_ROWS = 2,
    NAME_ABOVE_PX = 9,
    NAMED_BEYOND_PX = 20,
    /* The hero's centre stays within these hundredths of the view. Danger comes from above. */
    ZONE_LEFT = 42,
    ZONE_RIGHT = 58,
    ZONE_TOP = 52,
    ZONE_BOTTOM = 76,
};

/* A stage downsampled once, for as long as its scale holds. */
struct still {
    struct picture picture;
    int scale, theme;
};

struct camera {
    struct still near, map;
    struct point corner; /* the cell of `near` at the top left */
    int ticks;
    int beat; /* on which `held` was taken, from 1 */
    struct scene held;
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
                                struct box cells, struct point corner)
{
    picture_copy(picture, cells, &still->picture, corner);
    return (struct canvas){picture,
                           {cells.x, 2 * cells.y, cells.width, 2 * cells.height},
                           {cells.x - corner.x, 2 * (cells.y - corner.y)},
                           0};
}

static void draw_ghost(struct canvas canvas, const struct scene *ghost, ink_t ink, int scale)
{
    canvas.tint = ink;
    const struct sprite *hero = ghost ? scene_find(ghost, SPRITE_HERO) : NULL;
    if (hero)
        girders_sprites_draw_one(&canvas, hero, scale);
}

static void draw_rivals(const struct canvas *canvas, const struct shot *shot, int scale)
{
    for (int i = 0; i < shot->rival_count; i++)
        draw_ghost(*canvas, shot->rivals[i].scene, shot->rivals[i].ink, scale);
}

/* Takes the map's columns off the right of `area`, if there are some to spare. */
static void draw_map(struct camera *camera, struct picture *picture, const struct shot *shot,
                     struct box *area)
{
    const struct picture *near = &camera->near.picture;
    int spare = area->width - near->columns - 2 * MAP_GAP_COLUMNS;
    if (spare < MAP_LEAST_COLUMNS || (near->rows <= area->height + MAP_LEAST_HIDDEN_ROWS))
        return;
    int scale = max_int(scale_to_fit(shot->backdrop->grid, spare, area->height), MAP_LEAST_SCALE);
    refresh_still(&camera->map, shot, scale, true);
    const struct picture *map = &camera->map.picture;
    area->width -= map->columns + MAP_GAP_COLUMNS;
    int rows = min_int(map->rows, area->height);
    struct box cells = {area->x + (area->width + near->columns) / 2 + MAP_GAP_COLUMNS,
                        area->y + (area->height - rows) / 2, map->columns, rows};
    struct canvas canvas = show_still(picture, &camera->map, cells, (struct point){0, 0});
    draw_rivals(&canvas, shot, scale);
    girders_sprites_draw(&canvas, shot->scene, scale);
}

/* A name would hide what is coming, so one that is near the hero has none. */
static void name_rivals(const struct canvas *canvas, const struct shot *shot, int scale)
{
    struct point own = shot->scene->status.focus;
    for (int i = shot->rival_count - 1; i >= 0; i--) {
        struct point at = shot->rivals[i].scene->status.focus;
        if (abs(at.x - own.x) > NAMED_BEYOND_PX || abs(at.y - own.y) > NAMED_BEYOND_PX / 2)
            canvas_label_apart(canvas,
                               (struct point){at.x / scale, (at.y - NAME_ABOVE_PX) / scale - 1},
                               shot->rivals[i].ink, shot->rivals[i].label);
    }
}

static bool is_players(const struct sprite *sprite)
{
    return sprite->kind == SPRITE_HERO || sprite->kind == SPRITE_HAMMER;
}

/* Nothing goes further than a pixel of the screen in `scale` ticks, so all but the hero take their
 * steps together on that beat. No step is lost, and they share their changes of colour. */
static void draw_sprites(struct camera *camera, const struct canvas *canvas,
                         const struct scene *scene, int scale)
{
    int beat = 1 + camera->ticks / scale;
    if (beat != camera->beat || scene->status.phase != PHASE_PLAYING)
        camera->held = *scene;
    camera->beat = beat;
    for (int i = 0; i < camera->held.sprite_count; i++)
        if (!is_players(&camera->held.sprites[i]))
            girders_sprites_draw_one(canvas, &camera->held.sprites[i], scale);
    for (int i = 0; i < scene->sprite_count; i++)
        if (is_players(&scene->sprites[i]))
            girders_sprites_draw_one(canvas, &scene->sprites[i], scale);
}

static void draw(void *state, struct picture *picture, const struct shot *shot)
{
    struct camera *camera = state;
    struct box area = shot->area;
    int scale = shot->scale ? shot->scale : girders_view_scale(area);
    if (shot->shows_all)
        scale = max_int(scale, scale_to_fit(shot->backdrop->grid, area.width, area.height));
    refresh_still(&camera->near, shot, scale, false);
    picture_fill(picture, (struct box){area.x, 2 * area.y, area.width, 2 * area.height}, INK_BLACK);
    draw_map(camera, picture, shot, &area);

    const struct picture *near = &camera->near.picture;
    struct box cells = {.width = min_int(area.width, near->columns),
                        .height = min_int(area.height, near->rows)};
    cells.x = area.x + (area.width - cells.width) / 2;
    cells.y = area.y + (area.height - cells.height) / 2;
    struct point focus = shot->scene->status.focus;
    camera->corner.x = follow(camera->corner.x, focus.x / scale, cells.width, near->columns,
                              ZONE_LEFT, ZONE_RIGHT);
    camera->corner.y = follow(camera->corner.y, focus.y / scale / 2, cells.height, near->rows,
                              ZONE_TOP, ZONE_BOTTOM);
    picture->pan = (struct pan){cells.y, cells.height, camera->corner.y, {camera->corner.x}};

    struct canvas canvas = show_still(picture, &camera->near, cells, camera->corner);
    draw_ghost(canvas, shot->ghost, INK_GHOST_ON_DARK, scale);
    draw_rivals(&canvas, shot, scale);
    draw_sprites(camera, &canvas, shot->scene, scale);
    if (shot->shows_probes)
        girders_sprites_mark_probes(&canvas, shot->scene, scale);
    if (shot->verdict && shot->verdict->has_break)
        canvas_mark(&canvas, downsample_point(shot->verdict->break_from, scale),
                    downsample_point(shot->verdict->break_to, scale), "BREAK");
    girders_sprites_label(&canvas, &camera->held, scale);
    name_rivals(&canvas, shot, scale);
}

static void advance(void *state, const struct backdrop *backdrop, const struct scene *scene)
{
    (void)backdrop;
    (void)scene;
    ((struct camera *)state)->ticks++;
}

static void free_camera(void *state)
{
    struct camera *camera = state;
    picture_free(&camera->near.picture);
    picture_free(&camera->map.picture);
}

const struct view_type girders_view = {
    .camera_bytes = sizeof(struct camera),
    .advance = advance,
    .draw = draw,
    .free = free_camera,
    .fill_inks = girders_theme_fill_inks,
    .draw_status = girders_texts_draw_status,
    .add_help = girders_texts_add_help,
    .write_hints = girders_texts_write_hints,
    .add_advice = girders_texts_add_advice,
    .add_result = girders_texts_add_result,
};

#include "hills/view/view.h"

#include "hills/view/cart.h"
#include "hills/view/ground.h"
#include "hills/view/props.h"
#include "hills/view/texts.h"

#include <string.h>

enum {
    ACROSS_AT_REST_PX = 750,
    LEAST_HIGH_PX = 330,
    MOST_ACROSS_PX = 1900,
    GLIDE_TICKS = 40,
    NAME_ABOVE_PX = 45,
    ZOOM_OUT_AFTER_TICKS = 10,
    ZOOM_IN_AFTER_TICKS = 100,
    FAR_PX_PER_VIEW = 6000, /* the cart goes this far while the far layer crosses the view */
    ENDLESS_HOME_Y = MOUNTAIN_BASE_Y + 55,

};

static const double ZOOM_SLACK = 0.13, ZOOM_LEAD = 0.06;
static const double COARSEST_USUAL_SCALE = 12; /* a crate of 3 pixels and wheels of 5 */
static const double COARSEST_SCALE = 15;       /* a crate of 2 */
static const double ANCHOR_DOWN = 0.67, CART_HIGHEST = 0.24, CART_LOWEST = 0.72;

static void advance(void *state, const struct backdrop *backdrop, const struct scene *scene)
{
    struct hills_camera *camera = state;
    double wanted = clamp_real((double)scene->status.zoom / SCENE_FULL, 0.4, 1);
    if (camera->zoom == 0) {
        camera->zoom = camera->zoom_to = wanted;
        camera->home_y = camera->anchor_y =
            backdrop->stage ? scene->status.focus.y + vehicle_height_px(hills_cart_vehicle(scene))
                            : ENDLESS_HOME_Y;
    }
    if (camera->gliding_ticks > 0) {
        double done = cosine_ease(1 - (double)--camera->gliding_ticks / GLIDE_TICKS);
        camera->zoom = camera->gliding_ticks
                           ? camera->zoom_from + (camera->zoom_to - camera->zoom_from) * done
                           : camera->zoom_to;
        return;
    }
    bool at_rest = wanted > 0.99 && camera->zoom < 1;
    camera->astray_ticks =
        fabs(wanted - camera->zoom) > ZOOM_SLACK || at_rest ? camera->astray_ticks + 1 : 0;
    if (camera->astray_ticks < (wanted < camera->zoom ? ZOOM_OUT_AFTER_TICKS : ZOOM_IN_AFTER_TICKS))
        return;
    camera->zoom_from = camera->zoom;
    camera->zoom_to = at_rest                 ? 1
                      : wanted < camera->zoom ? max_real(wanted - ZOOM_LEAD, 0.4)
                                              : wanted;
    camera->gliding_ticks = GLIDE_TICKS;
    camera->astray_ticks = 0;
}

double hills_view_scale(struct box area, double zoom)
{
    double across = (double)ACROSS_AT_REST_PX / max_int(area.width, 1);
    double at_rest = max_real(across, (double)LEAST_HIGH_PX / max_int(2 * area.height, 1));
    double coarsest = clamp_real(at_rest, COARSEST_USUAL_SCALE, COARSEST_SCALE);
    return min_real(min_real(at_rest / zoom, coarsest),
                    (double)MOST_ACROSS_PX / max_int(area.width, 1));
}

/* The canvas's top row, in cells. */
static int row_for(double anchor_y, double scale, int height)
{
    return round_int((anchor_y / scale - ANCHOR_DOWN * height) / 2);
}

static void draw_ghost(struct canvas canvas, const struct scene *ghost, ink_t ink, double scale)
{
    canvas.tint = ink;
    if (ghost)
        hills_cart_draw(&canvas, ghost, scale);
}

static void name_rivals(const struct canvas *canvas, const struct shot *shot, double scale)
{
    for (int i = shot->rival_count - 1; i >= 0; i--) {
        struct point at = shot->rivals[i].scene->status.focus;
        canvas_label_apart(
            canvas,
            (struct point){floor_int(at.x / scale), floor_int((at.y - NAME_ABOVE_PX) / scale) - 2},
            shot->rivals[i].ink, shot->rivals[i].label);
    }
}

static void draw_ground(struct hills_camera *camera, struct picture *picture,
                        const struct shot *shot, struct landscape landscape)
{
    struct box area = shot->area;
    struct picture *ground = &camera->ground;
    if (ground->columns != area.width || ground->rows != area.height)
        picture_resize(ground, area.width, area.height);
    if (camera->ground_scale != landscape.scale ||
        memcmp(&ground->pan, &picture->pan, sizeof ground->pan) != 0) {
        struct canvas canvas = {ground,
                                {0, 0, area.width, 2 * area.height},
                                {-picture->pan.column[0], -2 * picture->pan.row},
                                0};
        hills_ground_draw(&canvas, shot, landscape);
        ground->pan = picture->pan;
        camera->ground_scale = landscape.scale;
    }
    picture_copy(picture, area, ground, (struct point){0, 0});
}

static void free_camera(void *state)
{
    picture_free(&((struct hills_camera *)state)->ground);
}

static void draw(void *state, struct picture *picture, const struct shot *shot)
{
    struct hills_camera *camera = state;
    struct box area = shot->area;
    const struct grid *grid = shot->backdrop->grid;
    struct point focus = shot->scene->status.focus;
    int height = 2 * area.height;
    double scale = shot->scale ? shot->scale : hills_view_scale(area, camera->zoom);
    camera->anchor_y =
        clamp_real(camera->anchor_y, focus.y + (ANCHOR_DOWN - CART_LOWEST) * height * scale,
                   focus.y + (ANCHOR_DOWN - CART_HIGHEST) * height * scale);
    struct point corner = {floor_int(focus.x / scale) - area.width / 4, 0};
    if (shot->shows_all) {
        scale = (double)(grid->right - grid->left) / area.width;
        corner.x = floor_int(grid->left / scale);
    }
    corner.y = row_for(camera->anchor_y, scale, height);
    struct landscape landscape = {scale, (int)((int64_t)focus.x * area.width / FAR_PX_PER_VIEW),
                                  2 * row_for(camera->home_y, scale, height)};
    picture->pan = (struct pan){area.y, area.height, corner.y, {corner.x, landscape.far_column}};

    struct canvas canvas = {picture,
                            {area.x, 2 * area.y, area.width, height},
                            {area.x - corner.x, 2 * (area.y - corner.y)},
                            0};
    draw_ground(camera, picture, shot, landscape);
    draw_ghost(canvas, shot->ghost, INK_GHOST_ON_LIGHT, scale);
    for (int i = 0; i < shot->rival_count; i++)
        draw_ghost(canvas, shot->rivals[i].scene, shot->rivals[i].ink, scale);
    hills_props_draw(&canvas, shot, scale);
    hills_cart_draw(&canvas, shot->scene, scale);
    if (shot->shows_probes)
        hills_cart_mark_probes(&canvas, shot->scene, grid, scale);
    if (shot->verdict && shot->verdict->has_break) {
        struct point at = {floor_int(shot->verdict->break_from.x / scale),
                           floor_int(shot->verdict->break_from.y / scale)};
        canvas_mark(&canvas, at, at, "BREAK");
    }
    hills_props_label(&canvas, shot, scale);
    name_rivals(&canvas, shot, scale);
}

const struct view_type hills_view = {
    .camera_bytes = sizeof(struct hills_camera),
    .advance = advance,
    .draw = draw,
    .free = free_camera,
    .fill_inks = hills_ground_fill_inks,
    .draw_status = hills_texts_draw_status,
    .add_help = hills_texts_add_help,
    .write_hints = hills_texts_write_hints,
    .add_advice = hills_texts_add_advice,
    .add_result = hills_texts_add_result,
};

#include "draw/hills_view.h"

#include "draw/hills_cart.h"
#include "draw/hills_ground.h"
#include "draw/hills_props.h"
#include "draw/ink.h"
#include "game/cart_shape.h"

#include <string.h>

enum {
    ACROSS_AT_REST_PX = 750,
    LEAST_HIGH_PX = 330,
    MOST_ACROSS_PX = 1900,
    GLIDE_TICKS = 40,
    ZOOM_OUT_AFTER_TICKS = 10,
    ZOOM_IN_AFTER_TICKS = 100,
    FAR_PX_PER_VIEW = 6000, /* the cart goes this far while the far layer crosses the view */
    ENDLESS_HOME_Y = MOUNTAIN_BASE_Y + 55,
    CART_HEIGHT_PX = WHEEL_RADIUS_PX + WHEEL_BELOW_PX,
};

static const double ZOOM_SLACK = 0.13, ZOOM_LEAD = 0.06;
static const double COARSEST_USUAL_SCALE = 12; /* a crate of 3 pixels and wheels of 5 */
static const double COARSEST_SCALE = CRATE_PX / 2.0;
static const double ANCHOR_DOWN = 0.67, CART_HIGHEST = 0.24, CART_LOWEST = 0.72;

void hills_view_advance(struct hills_view *view, const struct backdrop *backdrop,
                        const struct scene *scene)
{
    double wanted = clamp_real((double)scene->status.zoom / SCENE_FULL, 0.4, 1);
    if (view->zoom == 0) {
        view->zoom = view->zoom_to = wanted;
        view->home_y = view->anchor_y =
            backdrop->stage ? scene->status.focus.y + CART_HEIGHT_PX : ENDLESS_HOME_Y;
    }
    if (view->gliding_ticks > 0) {
        double done = cosine_ease(1 - (double)--view->gliding_ticks / GLIDE_TICKS);
        view->zoom = view->gliding_ticks
                         ? view->zoom_from + (view->zoom_to - view->zoom_from) * done
                         : view->zoom_to;
        return;
    }
    bool at_rest = wanted > 0.99 && view->zoom < 1;
    view->astray_ticks =
        fabs(wanted - view->zoom) > ZOOM_SLACK || at_rest ? view->astray_ticks + 1 : 0;
    if (view->astray_ticks < (wanted < view->zoom ? ZOOM_OUT_AFTER_TICKS : ZOOM_IN_AFTER_TICKS))
        return;
    view->zoom_from = view->zoom;
    view->zoom_to = at_rest ? 1 : wanted < view->zoom ? max_real(wanted - ZOOM_LEAD, 0.4) : wanted;
    view->gliding_ticks = GLIDE_TICKS;
    view->astray_ticks = 0;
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

static void draw_ghost(struct canvas canvas, const struct scene *ghost, double scale)
{
    canvas.tint = INK_FIRST_GHOST + 1;
    if (ghost)
        hills_cart_draw(&canvas, ghost, scale);
}

static void draw_ground(struct hills_view *view, struct picture *picture, const struct shot *shot,
                        struct landscape landscape)
{
    struct box area = shot->area;
    struct picture *ground = &view->ground;
    if (ground->columns != area.width || ground->rows != area.height)
        picture_resize(ground, area.width, area.height);
    if (view->ground_scale != landscape.scale ||
        memcmp(&ground->pan, &picture->pan, sizeof ground->pan) != 0) {
        struct canvas canvas = {ground,
                                {0, 0, area.width, 2 * area.height},
                                {-picture->pan.column[0], -2 * picture->pan.row},
                                0};
        hills_ground_draw(&canvas, shot, landscape);
        ground->pan = picture->pan;
        view->ground_scale = landscape.scale;
    }
    picture_copy(picture, area, ground, (struct point){0, 0});
}

void hills_view_free(struct hills_view *view)
{
    picture_free(&view->ground);
}

void hills_view_draw(struct hills_view *view, struct picture *picture, const struct shot *shot)
{
    struct box area = shot->area;
    const struct grid *grid = shot->backdrop->grid;
    struct point focus = shot->scene->status.focus;
    int height = 2 * area.height;
    double scale = shot->scale ? shot->scale : hills_view_scale(area, view->zoom);
    view->anchor_y =
        clamp_real(view->anchor_y, focus.y + (ANCHOR_DOWN - CART_LOWEST) * height * scale,
                   focus.y + (ANCHOR_DOWN - CART_HIGHEST) * height * scale);
    struct point camera = {floor_int(focus.x / scale) - area.width / 4, 0};
    if (shot->shows_all) {
        scale = (double)(grid->right - grid->left) / area.width;
        camera.x = floor_int(grid->left / scale);
    }
    camera.y = row_for(view->anchor_y, scale, height);
    struct landscape landscape = {scale, (int)((int64_t)focus.x * area.width / FAR_PX_PER_VIEW),
                                  2 * row_for(view->home_y, scale, height)};
    picture->pan = (struct pan){area.y, area.height, camera.y, {camera.x, landscape.far_column}};

    struct canvas canvas = {picture,
                            {area.x, 2 * area.y, area.width, height},
                            {area.x - camera.x, 2 * (area.y - camera.y)},
                            0};
    draw_ground(view, picture, shot, landscape);
    draw_ghost(canvas, shot->ghost, scale);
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
}

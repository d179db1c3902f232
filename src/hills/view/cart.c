#include "hills/view/cart.h"

#include "draw/ink.h"
#include "grid/disc.h"
#include "hills/view/ground.h"

/* In whole pixels of the picture. */
struct sizes {
    int length, floor, wall, wheel, crate;
};

struct figure {
    const struct canvas *canvas;
    const struct vehicle *vehicle;
    struct sizes sizes;
    ink_t tyre;
};

/* The ink at a point of a part, in its own axes and from its centre; or 0. */
typedef ink_t shader_t(const struct figure *figure, struct vector at);

static ink_t shade_wheel(const struct figure *figure, struct vector at)
{
    double radius = figure->sizes.wheel / 2.0;
    double square = vector_dot(at, at);
    double inner = radius - max_real(1.05, radius * 0.3);
    if (square > radius * radius + 0.1)
        return 0;
    if (square > inner * inner)
        return figure->tyre;
    if (figure->canvas->tint) /* a ghost's wheels are rings */
        return 0;
    if (radius < 4)
        return ink_of_art(SPRITE_WHEEL, at.x > -0.1 && fabs(at.y) < 0.5 + at.x ? 'w' : 'E');
    if (square < radius * radius * 0.04)
        return ink_of_art(SPRITE_WHEEL, 'r');
    return ink_of_art(SPRITE_WHEEL, fabs(at.y) < fabs(at.x) * 0.7 ? 'w' : 'E');
}

static ink_t shade_cart(const struct figure *figure, struct vector at)
{
    struct sizes sizes = figure->sizes;
    double from_end = sizes.length / 2.0 - fabs(at.x);
    double above = -at.y - sizes.floor / 2.0;
    if (from_end < 0 || at.y >= sizes.floor / 2.0 || above > sizes.wall ||
        (above > 0 && from_end > sizes.floor))
        return 0;
    if (sizes.floor > 1 && at.x > 0 && above > sizes.wall / 2.0)
        return ink_of_art(SPRITE_CART, 'y'); /* the lamp */
    return ink_of_art(SPRITE_CART, (char)(sizes.floor > 1 && at.y > sizes.floor / 2.0 - 1
                                              ? figure->vehicle->underside
                                              : figure->vehicle->paint));
}

static ink_t shade_crate(const struct figure *figure, struct vector at)
{
    double half = figure->sizes.crate / 2.0;
    double from_edge = half - max_real(fabs(at.x), fabs(at.y));
    if (from_edge < 0)
        return 0;
    if (figure->sizes.crate < 5)
        return ink_of_art(SPRITE_CRATE, from_edge > 1 ? 'N' : 'o');
    bool is_brace = fabs(at.x - at.y) < 0.7 || (half > 3.2 && fabs(at.x + at.y) < 0.7);
    return ink_of_art(SPRITE_CRATE, (char)(from_edge < 1 ? 'N' : is_brace ? 'n' : 'o'));
}

/* The nearest centre at which a shape of this size covers whole pixels. */
static double snap(double centre, int size)
{
    return round_int(centre - size / 2.0) + size / 2.0;
}

static struct rotation rotation_of(const struct sprite *sprite)
{
    return (struct rotation){(double)sprite->axis.x / SPRITE_AXIS_LENGTH,
                             (double)sprite->axis.y / SPRITE_AXIS_LENGTH};
}

static void draw_part(const struct figure *figure, shader_t *shader, struct vector centre,
                      struct rotation rotation, int reach)
{
    struct box box = canvas_visible(figure->canvas, (struct box){floor_int(centre.x) - reach,
                                                                 floor_int(centre.y) - reach,
                                                                 2 * reach + 1, 2 * reach + 1});
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            ink_t ink = shader(
                figure,
                vector_unrotate((struct vector){x + 0.5 - centre.x, y + 0.5 - centre.y}, rotation));
            if (ink)
                canvas_plot(figure->canvas, x, y, ink);
        }
}

/* Wheels keep their own height, so that they meet the drawn ground. */
static void draw_sprite(const struct figure *figure, const struct sprite *sprite,
                        struct point focus, double scale)
{
    struct sizes sizes = figure->sizes;
    struct vector cart = {floor_int(focus.x / scale) + sizes.length % 2 / 2.0,
                          snap(focus.y / scale, sizes.floor)};
    struct vector at = {cart.x + (sprite->place.x - focus.x) / scale,
                        cart.y + (sprite->place.y - focus.y) / scale};
    if (sprite->kind == SPRITE_CART) {
        draw_part(figure, shade_cart, cart, rotation_of(sprite), sizes.length * 3 / 5 + 1);
    } else if (sprite->kind == SPRITE_WHEEL) {
        at = (struct vector){
            snap(at.x, sizes.wheel),
            round_int((sprite->place.y + figure->vehicle->wheel_radius_px) / scale) -
                sizes.wheel / 2.0};
        draw_part(figure, shade_wheel, at, rotation_of(sprite), sizes.wheel / 2 + 1);
    } else if (sprite->kind == SPRITE_CRATE) {
        at.y -= (sizes.floor + sizes.crate -
                 (figure->vehicle->floor_px + figure->vehicle->crate_px) / scale) /
                2;
        at = (struct vector){snap(at.x, sizes.crate), snap(at.y, sizes.crate)};
        draw_part(figure, shade_crate, at, rotation_of(sprite), sizes.crate);
    }
}

const struct vehicle *hills_cart_vehicle(const struct scene *scene)
{
    const struct sprite *cart = scene_find(scene, SPRITE_CART);
    return vehicle_numbered(cart ? cart->vehicle : 0);
}

void hills_cart_draw(const struct canvas *canvas, const struct scene *scene, double scale)
{
    const struct vehicle *vehicle = hills_cart_vehicle(scene);
    const struct figure figure = {
        canvas,
        vehicle,
        {max_int(3, round_int(vehicle->length_px / scale)),
         max_int(1, round_int(vehicle->floor_px / scale)),
         max_int(1, round_int(vehicle->wall_height_px / scale)),
         max_int(2, round_int(2 * vehicle->wheel_radius_px / scale)),
         max_int(2, round_int(vehicle->crate_px / scale))},
        hills_land_ink(hills_land_at(&scene->status, scene->status.focus.x), ROLE_TYRE),
    };
    for (int i = 0; i < scene->sprite_count; i++)
        draw_sprite(&figure, &scene->sprites[i], scene->status.focus, scale);
}

void hills_cart_mark_probes(const struct canvas *canvas, const struct scene *scene,
                            const struct grid *grid, double scale)
{
    int radius_px = hills_cart_vehicle(scene)->wheel_radius_px;
    for (int i = 0; i < scene->sprite_count; i++) {
        struct vector centre = {scene->sprites[i].place.x, scene->sprites[i].place.y};
        struct touch touches[DISC_MOST_TOUCHES];
        int count = scene->sprites[i].kind == SPRITE_WHEEL
                        ? disc_probe(grid, centre, radius_px, touches)
                        : 0;
        while (count-- > 0) {
            struct vector at =
                vector_subtract(centre, vector_scale(touches[count].normal, radius_px));
            canvas_plot(canvas, floor_int(at.x / scale), round_int(at.y / scale), INK_WARNING);
        }
    }
}

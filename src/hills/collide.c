#include "hills/collide.h"

#include <string.h>

static const double TOUCHING_PX = 0.75, CRATE_MARGIN_PX = 4;
static const double CRATE_FRICTION = 0.9, HULL_FRICTION = 0.6;

static const double CRATE_CORNER_RADIUS_PX = 3, CRATE_MIDDLE_INSET_PX = 1;

static void outline_cart(struct outline *outline, const struct vehicle *vehicle)
{
    double end = vehicle->length_px / 2.0;
    double half_floor = vehicle->floor_px / 2.0;
    double half_wall = vehicle->wall_width_px / 2.0;
    double rim = -half_floor - vehicle->wall_height_px;
    double wall_x = end - half_wall;
    struct disc *disc = outline->hull_discs;
    *disc++ = (struct disc){{-wall_x, rim + half_wall}, half_wall};
    *disc++ = (struct disc){{wall_x, rim + half_wall}, half_wall};
    *disc++ = (struct disc){{-wall_x, 0}, half_floor};
    *disc++ = (struct disc){{wall_x, 0}, half_floor};
    for (int i = 1; i < CART_FLOOR_DISCS - 1; i++)
        *disc++ = (struct disc){{2 * wall_x * i / (CART_FLOOR_DISCS - 1) - wall_x, 0}, half_floor};

    /* The walls reach down through the floor, so that a corner pushed into the angle has one way
     * out. */
    struct vector wall_half = {half_wall, (half_floor - rim) / 2};
    outline->cart_slabs[0] = (struct slab){{0, 0}, {end, half_floor}};
    outline->cart_slabs[1] = (struct slab){{-wall_x, (rim + half_floor) / 2}, wall_half};
    outline->cart_slabs[2] = (struct slab){{wall_x, (rim + half_floor) / 2}, wall_half};
    const double rim_xs[BOX_CORNERS] = {-end, half_wall - wall_x, wall_x - half_wall, end};
    for (int i = 0; i < BOX_CORNERS; i++)
        outline->rim_corners[i] = (struct vector){rim_xs[i], rim};
}

static void outline_crate(struct outline *outline, double half_side)
{
    static const struct vector ways[BOX_CORNERS] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < BOX_CORNERS; i++) {
        outline->crate_corners[i] = vector_scale(ways[i], half_side);
        outline->crate_discs[i] = (struct disc){
            vector_scale(ways[i], half_side - CRATE_CORNER_RADIUS_PX), CRATE_CORNER_RADIUS_PX};
    }
    outline->crate_discs[BOX_CORNERS] = (struct disc){{0, 0}, half_side - CRATE_MIDDLE_INSET_PX};
    outline->crate_slab = (struct slab){{0, 0}, {half_side, half_side}};
}

struct outline collide_outline(const struct vehicle *vehicle)
{
    struct outline outline = {.wheel = {{0, 0}, vehicle->wheel_radius_px}};
    outline_cart(&outline, vehicle);
    outline_crate(&outline, vehicle->crate_px / 2.0);
    return outline;
}

/* Adds up to `most` contacts of a disc with the ground, and says whether it is touching. */
static bool collide_disc(const struct collision *collision, struct rigid *body, struct disc disc,
                         double friction, double (*impulses)[2], int most)
{
    struct vector centre = rigid_to_world(body, disc.centre);
    struct touch touches[DISC_MOST_TOUCHES];
    int count = min_int(disc_probe(collision->grid, centre, disc.radius_px, touches), most);
    /* Left to right, so that each keeps its own impulses whichever is nearer. */
    _Static_assert(DISC_MOST_TOUCHES == 2, "one swap sorts them");
    bool swapped = count == 2 && touches[0].normal.x < touches[1].normal.x;
    for (int i = 0; i < count; i++) {
        struct touch touch = touches[swapped ? 1 - i : i];
        struct vector point = vector_subtract(centre, vector_scale(touch.normal, disc.radius_px));
        struct row row =
            solver_row(ROW_CONTACT, collision->earth, body, point, touch.normal, touch.gap_px);
        solver_add_contact(collision->solver, row, point, friction, impulses[i]);
    }
    for (int i = count; i < most; i++)
        impulses[i][0] = impulses[i][1] = 0;
    return count > 0 && touches[0].gap_px < TOUCHING_PX;
}

/* Whether no ground comes within `reach` of a point, across and down. */
static bool is_clear(const struct grid *grid, struct vector centre, struct vector reach)
{
    int top = floor_int(centre.y - reach.y - DISC_MARGIN_PX);
    int limit = floor_int(centre.y + reach.y + DISC_MARGIN_PX) + 1;
    int last = floor_int(centre.x + reach.x + DISC_MARGIN_PX);
    for (int x = floor_int(centre.x - reach.x - DISC_MARGIN_PX); x <= last; x++)
        if (grid_sky_end(grid, x) < limit &&
            grid_run_end(grid, x, top, limit, MATERIAL_EMPTY) < limit)
            return false;
    return true;
}

static bool collide_discs(const struct collision *collision, struct rigid *body,
                          const struct disc *discs, int count, double (*impulses)[2])
{
    struct vector least = {SOLVER_UNLIMITED, SOLVER_UNLIMITED};
    struct vector most = {-SOLVER_UNLIMITED, -SOLVER_UNLIMITED};
    for (int i = 0; i < count; i++) {
        struct vector at = vector_rotate(discs[i].centre, body->rotation);
        double radius_px = discs[i].radius_px;
        least = (struct vector){min_real(least.x, at.x - radius_px),
                                min_real(least.y, at.y - radius_px)};
        most =
            (struct vector){max_real(most.x, at.x + radius_px), max_real(most.y, at.y + radius_px)};
    }
    struct vector middle = vector_add(body->position, vector_scale(vector_add(least, most), 0.5));
    if (is_clear(collision->grid, middle, vector_scale(vector_subtract(most, least), 0.5))) {
        memset(impulses, 0, (size_t)count * sizeof *impulses);
        return false;
    }
    bool touching = false;
    for (int i = 0; i < count; i++)
        touching |= collide_disc(collision, body, discs[i], HULL_FRICTION, &impulses[i], 1);
    return touching;
}

/* One body's corner, in the world and as another body sees it. */
struct corner {
    struct rigid *owner, *other;
    struct vector point, local;
};

static struct corner find_corner(struct rigid *owner, struct vector own, struct rigid *other)
{
    struct vector point = rigid_to_world(owner, own);
    return (struct corner){owner, other, point, rigid_to_local(other, point)};
}

/* Against a slab of the other body. */
static void collide_corner(const struct collision *collision, const struct corner *corner,
                           struct slab slab, double *impulses)
{
    struct vector local = vector_subtract(corner->local, slab.centre);
    struct vector outside = {fabs(local.x) - slab.half.x, fabs(local.y) - slab.half.y};
    double gap_px = max_real(outside.x, outside.y);
    if (gap_px > CRATE_MARGIN_PX) {
        impulses[0] = impulses[1] = 0;
        return;
    }
    struct vector normal = outside.x > outside.y ? (struct vector){1, 0} : (struct vector){0, 1};
    if (outside.x > 0 && outside.y > 0) {
        gap_px = vector_length(outside);
        normal = vector_scale(outside, 1 / gap_px);
    }
    normal =
        (struct vector){local.x < 0 ? -normal.x : normal.x, local.y < 0 ? -normal.y : normal.y};
    struct row row = solver_row(ROW_CONTACT, corner->other, corner->owner, corner->point,
                                vector_rotate(normal, corner->other->rotation), gap_px);
    solver_add_contact(collision->solver, row, corner->point, CRATE_FRICTION, impulses);
    collision->touches->crate_on_cart |= gap_px < CRATE_MARGIN_PX / 2;
}

void collide_cart(const struct collision *collision, struct cart *cart, double grip)
{
    struct rigid *body = &cart->parts[PART_CART];
    struct rigid *crate = &cart->parts[PART_CRATE];
    struct touches *touches = collision->touches;
    const struct outline *outline = collision->outline;
    for (int i = 0; i < CART_WHEELS; i++)
        touches->wheel_on_ground[i] |=
            collide_disc(collision, &cart->parts[PART_REAR_WHEEL + i], outline->wheel, grip,
                         cart->axles[i].ground, DISC_MOST_TOUCHES);
    touches->hull_on_ground |=
        collide_discs(collision, body, outline->hull_discs, CART_HULL_DISCS, cart->hull_impulses);
    touches->crate_on_ground |= collide_discs(collision, crate, outline->crate_discs, CRATE_DISCS,
                                              cart->crate_ground_impulses);
    struct corner corners[BOX_CORNERS];
    int contact = 0;
    for (int i = 0; i < BOX_CORNERS; i++)
        corners[i] = find_corner(crate, outline->crate_corners[i], body);
    for (int slab = 0; slab < CART_SLABS; slab++)
        for (int i = 0; i < BOX_CORNERS; i++)
            collide_corner(collision, &corners[i], outline->cart_slabs[slab],
                           cart->crate_cart_impulses[contact++]);
    for (int i = 0; i < BOX_CORNERS; i++) {
        struct corner rim = find_corner(body, outline->rim_corners[i], crate);
        collide_corner(collision, &rim, outline->crate_slab, cart->crate_cart_impulses[contact++]);
    }
}

#include "hills/collide.h"

#include <string.h>

static const double TOUCHING_PX = 0.75, CRATE_MARGIN_PX = 4;
static const double CRATE_FRICTION = 0.9, HULL_FRICTION = 0.6;

#define END (CART_LENGTH_PX / 2.0)
#define FLOOR (CART_FLOOR_PX / 2.0)
#define WALL (CART_WALL_WIDTH_PX / 2.0)
#define RIM (-FLOOR - CART_WALL_HEIGHT_PX)
#define SIDE (CRATE_PX / 2.0)

struct disc {
    struct vector centre;
    double radius_px;
};

struct slab {
    struct vector centre, half;
};

/* Against the ground, the cart and the crate are discs just inside their outlines. */
static const struct disc hull_discs[CART_HULL_DISCS] = {
    {{WALL - END, RIM + WALL}, WALL},
    {{END - WALL, RIM + WALL}, WALL},
    {{WALL - END, 0}, FLOOR},
    {{END - WALL, 0}, FLOOR},
    {{-27, 0}, FLOOR},
    {{-9, 0}, FLOOR},
    {{9, 0}, FLOOR},
    {{27, 0}, FLOOR},
};
static const struct disc crate_discs[CRATE_DISCS] = {
    {{3 - SIDE, 3 - SIDE}, 3}, {{SIDE - 3, 3 - SIDE}, 3}, {{3 - SIDE, SIDE - 3}, 3},
    {{SIDE - 3, SIDE - 3}, 3}, {{0, 0}, SIDE - 1},
};
/* The walls reach down through the floor, so that a corner pushed into the angle has one way out.
 */
static const struct slab cart_slabs[] = {
    {{0, 0}, {END, FLOOR}},
    {{WALL - END, (RIM + FLOOR) / 2}, {WALL, (FLOOR - RIM) / 2}},
    {{END - WALL, (RIM + FLOOR) / 2}, {WALL, (FLOOR - RIM) / 2}},
};
static const struct slab crate_slab = {{0, 0}, {SIDE, SIDE}};
static const struct vector crate_corners[4] = {
    {-SIDE, -SIDE}, {SIDE, -SIDE}, {-SIDE, SIDE}, {SIDE, SIDE}};
static const struct vector rim_corners[4] = {
    {-END, RIM}, {2 * WALL - END, RIM}, {END - 2 * WALL, RIM}, {END, RIM}};

/* Adds up to `most` contacts of a disc with the ground, and says whether it is touching. */
static bool collide_disc(const struct collision *collision, struct rigid *body, struct disc disc,
                         double friction, double (*impulses)[2], int most)
{
    struct vector centre = rigid_to_world(body, disc.centre);
    struct touch touches[DISC_MOST_TOUCHES];
    int count = min_int(disc_probe(collision->grid, centre, disc.radius_px, touches), most);
    /* Left to right, so that each keeps its own impulses whichever is nearer. */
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
        if (grid_run_end(grid, x, top, limit, MATERIAL_EMPTY) < limit)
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

/* A corner of one body against a slab of the other. */
static void collide_corner(const struct collision *collision, struct rigid *owner,
                           struct vector corner, struct rigid *other, struct slab slab,
                           double *impulses)
{
    struct vector point = rigid_to_world(owner, corner);
    struct vector local = vector_subtract(rigid_to_local(other, point), slab.centre);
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
    struct row row = solver_row(ROW_CONTACT, other, owner, point,
                                vector_rotate(normal, other->rotation), gap_px);
    solver_add_contact(collision->solver, row, point, CRATE_FRICTION, impulses);
    collision->touches->crate_on_cart |= gap_px < CRATE_MARGIN_PX / 2;
}

void collide_cart(const struct collision *collision, struct cart *cart, double grip)
{
    struct rigid *body = &cart->parts[PART_CART];
    struct rigid *crate = &cart->parts[PART_CRATE];
    struct touches *touches = collision->touches;
    for (int i = 0; i < CART_WHEELS; i++)
        touches->wheel_on_ground[i] |= collide_disc(collision, &cart->parts[PART_REAR_WHEEL + i],
                                                    (struct disc){{0, 0}, WHEEL_RADIUS_PX}, grip,
                                                    cart->axles[i].ground, DISC_MOST_TOUCHES);
    touches->hull_on_ground |=
        collide_discs(collision, body, hull_discs, CART_HULL_DISCS, cart->hull_impulses);
    touches->crate_on_ground |=
        collide_discs(collision, crate, crate_discs, CRATE_DISCS, cart->crate_ground_impulses);
    for (int i = 0; i < 12; i++)
        collide_corner(collision, crate, crate_corners[i % 4], body, cart_slabs[i / 4],
                       cart->crate_cart_impulses[i]);
    for (int i = 0; i < 4; i++)
        collide_corner(collision, body, rim_corners[i], crate, crate_slab,
                       cart->crate_cart_impulses[12 + i]);
}

/* The cart, its two sprung wheels and the loose crate. */
#ifndef TUMBLEDOWN_HILLS_CART_H
#define TUMBLEDOWN_HILLS_CART_H

#include "game/vehicles.h"
#include "grid/disc.h"
#include "hills/solver.h"

enum part { PART_CART, PART_REAR_WHEEL, PART_FRONT_WHEEL, PART_CRATE, PART_COUNT };

enum {
    CART_WHEELS = 2,
    CART_FLOOR_DISCS = 6,
    CART_HULL_DISCS = CART_FLOOR_DISCS + 2, /* and one at the top of each wall */
    CART_SLABS = 3,                         /* the floor and the walls */
    BOX_CORNERS = 4,
    CRATE_DISCS = BOX_CORNERS + 1,
    CRATE_CONTACTS = (CART_SLABS + 1) * BOX_CORNERS, /* and the walls' corners against the crate */
    CART_AXLE_ROWS = 4,
    CART_MOST_CONTACTS =
        CART_WHEELS * DISC_MOST_TOUCHES + CART_HULL_DISCS + CRATE_DISCS + CRATE_CONTACTS,
};

_Static_assert(CART_WHEELS *CART_AXLE_ROWS + 2 * CART_MOST_CONTACTS <= SOLVER_MOST_ROWS,
               "a contact is two of the solver's rows");

/* What touched what during the last tick. */
struct touches {
    bool wheel_on_ground[CART_WHEELS];
    bool hull_on_ground, crate_on_ground, crate_on_cart;
};

struct cart {
    int vehicle;
    struct rigid parts[PART_COUNT];
    struct touches touches;
    /* The solver's impulses, kept for its next substep. */
    struct axle {
        double line, spring, stop, motor;
        double ground[DISC_MOST_TOUCHES][2];
    } axles[CART_WHEELS];
    double hull_impulses[CART_HULL_DISCS][2];
    double crate_ground_impulses[CRATE_DISCS][2];
    double crate_cart_impulses[CRATE_CONTACTS][2];
};

/* At rest on level ground whose surface is at `ground`. */
struct cart cart_at(int vehicle, struct vector ground);
/* Stops all motion past x, on the side (-1 or +1) that is out of bounds. */
void cart_keep_within(struct cart *cart, double x, int side);

static inline const struct vehicle *cart_vehicle(const struct cart *cart)
{
    return &vehicles[cart->vehicle];
}

static inline bool cart_is_airborne(const struct cart *cart)
{
    return !cart->touches.wheel_on_ground[0] && !cart->touches.wheel_on_ground[1];
}

#endif

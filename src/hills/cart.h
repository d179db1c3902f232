/* The cart, its two sprung wheels and the loose crate, moving over the grid. */
#ifndef TUMBLEDOWN_HILLS_CART_H
#define TUMBLEDOWN_HILLS_CART_H

#include "game/buttons.h"
#include "game/cart_shape.h"
#include "grid/disc.h"
#include "hills/solver.h"

enum part { PART_CART, PART_REAR_WHEEL, PART_FRONT_WHEEL, PART_CRATE, PART_COUNT };

enum { CART_WHEELS = 2, CART_HULL_DISCS = 8, CRATE_DISCS = 5, CRATE_CONTACTS = 16 };

struct handling {
    double grip, gravity; /* gravity is 1 in the first land */
};

/* What touched what during the last tick. */
struct touches {
    bool wheel_on_ground[CART_WHEELS];
    bool hull_on_ground, crate_on_ground, crate_on_cart;
};

struct cart {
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
struct cart cart_at(struct vector ground);
void cart_step(struct cart *cart, const struct grid *grid, struct handling handling,
               buttons_t buttons);
/* Stops all motion past x, on the side (-1 or +1) that is out of bounds. */
void cart_keep_within(struct cart *cart, double x, int side);

static inline bool cart_is_airborne(const struct cart *cart)
{
    return !cart->touches.wheel_on_ground[0] && !cart->touches.wheel_on_ground[1];
}

#endif

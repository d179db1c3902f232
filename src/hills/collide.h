/* Finds the contacts of one substep: everything against the grid, and the crate against the cart.
 */
#ifndef TUMBLEDOWN_HILLS_COLLIDE_H
#define TUMBLEDOWN_HILLS_COLLIDE_H

#include "hills/cart.h"

struct disc {
    struct vector centre;
    double radius_px;
};

struct slab {
    struct vector centre, half;
};

/* A vehicle's shapes, each from the centre of its own part. */
struct outline {
    /* Against the ground, the cart and the crate are discs just inside their edges. */
    struct disc wheel, hull_discs[CART_HULL_DISCS], crate_discs[CRATE_DISCS];
    /* Against each other, they are corners and slabs. */
    struct slab cart_slabs[CART_SLABS], crate_slab;
    struct vector crate_corners[BOX_CORNERS], rim_corners[BOX_CORNERS];
};

struct collision {
    struct solver *solver;
    const struct grid *grid;
    const struct outline *outline;
    struct rigid *earth;
    struct touches *touches; /* only ever set to true */
};

struct outline collide_outline(const struct vehicle *vehicle);
void collide_cart(const struct collision *collision, struct cart *cart, double grip);

#endif

/* Finds the contacts of one substep: everything against the grid, and the crate against the cart.
 */
#ifndef TUMBLEDOWN_HILLS_COLLIDE_H
#define TUMBLEDOWN_HILLS_COLLIDE_H

#include "hills/cart.h"

struct collision {
    struct solver *solver;
    const struct grid *grid;
    struct rigid *earth;
    struct touches *touches; /* only ever set to true */
};

void collide_cart(const struct collision *collision, struct cart *cart, double grip);

#endif

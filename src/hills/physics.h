/* Moves the cart over the grid: its motor, springs and weight, through the solver. */
#ifndef TUMBLEDOWN_HILLS_PHYSICS_H
#define TUMBLEDOWN_HILLS_PHYSICS_H

#include "game/buttons.h"
#include "game/lands.h"
#include "hills/cart.h"

void physics_step(struct cart *cart, const struct grid *grid, struct handling handling,
                  buttons_t buttons);

#endif

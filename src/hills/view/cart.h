/* The cart, its wheels and the crate. They turn and zoom, so they are drawn from their shapes,
 * with each size rounded to whole pixels and each part snapped to the cart's own pixel. */
#ifndef TUMBLEDOWN_HILLS_VIEW_CART_H
#define TUMBLEDOWN_HILLS_VIEW_CART_H

#include "draw/canvas.h"
#include "game/scene.h"
#include "game/vehicles.h"

const struct vehicle *hills_cart_vehicle(const struct scene *scene);

/* Draws those sprites of the scene. */
void hills_cart_draw(const struct canvas *canvas, const struct scene *scene, double scale);
/* Marks the rims of the wheels, which is where they probe the grid. */
void hills_cart_mark_probes(const struct canvas *canvas, const struct scene *scene,
                            const struct grid *grid, double scale);

#endif

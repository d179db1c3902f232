/* Dust, splinters, confetti and sparkles: a few pixels thrown from a point, by the effect's age. */
#ifndef TUMBLEDOWN_DRAW_PARTICLES_H
#define TUMBLEDOWN_DRAW_PARTICLES_H

#include "draw/canvas.h"
#include "game/scene.h"

/* `reach` is the size of the hero or the crate in pixels. Other kinds of sprite are ignored. */
void particles_draw(const struct canvas *canvas, const struct sprite *sprite, struct point at,
                    double reach);

#endif

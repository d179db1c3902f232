/* Draws a girders scene's sprites over its stage. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_SPRITES_H
#define TUMBLEDOWN_GIRDERS_VIEW_SPRITES_H

#include "draw/canvas.h"
#include "game/scene.h"

void girders_sprites_draw(const struct canvas *canvas, const struct scene *scene, int scale);
void girders_sprites_draw_one(const struct canvas *canvas, const struct sprite *sprite, int scale);
/* Points won, and arrows at the edge for dangers that are about to come into view. */
void girders_sprites_label(const struct canvas *canvas, const struct scene *scene, int scale);
void girders_sprites_mark_probes(const struct canvas *canvas, const struct scene *scene, int scale);

#endif

/* Sprites as text art, drawn afresh for each scale. A sheet's rows hold its poses side by
 * side, one space apart, facing right. The letters are INK_ART_LETTERS, and '.' is clear. */
#ifndef TUMBLEDOWN_DRAW_ART_H
#define TUMBLEDOWN_DRAW_ART_H

#include "draw/canvas.h"
#include "game/scene.h"

typedef const char *const *sheet_t; /* rows, up to a NULL */

#define SHEET(...)                                                                                 \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

/* Stands a pose on `feet`. Poses past the sheet's last start over. `swaps` is pairs of letters:
 * one to replace, and what with. */
void art_draw(const struct canvas *canvas, sheet_t sheet, const struct sprite *sprite,
              struct point feet, const char *swaps);

#endif

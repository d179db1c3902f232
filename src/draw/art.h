/* Girders sprites as text art, drawn afresh for each scale. A sheet's rows hold its poses side by
 * side, one space apart, facing right. The letters are INK_ART_LETTERS, and '.' is clear. */
#ifndef TUMBLEDOWN_DRAW_ART_H
#define TUMBLEDOWN_DRAW_ART_H

#include "draw/canvas.h"
#include "game/scene.h"

enum { ART_SIZES = 5 }; /* for scales 1, 2, 3, 4 to 6, and dots for a map */

typedef const char *const *sheet_t; /* rows, up to a NULL */

#define SHEET(...)                                                                                 \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

extern const sheet_t art_hero[ART_SIZES];
extern const sheet_t art_cast[SPRITE_KIND_COUNT][ART_SIZES];

/* NULL for a kind that has no art. */
sheet_t art_sheet(enum sprite_kind kind, int scale);
/* Stands a pose on `feet`. Poses past the sheet's last start over. `swaps` is pairs of letters:
 * one to replace, and what with. */
void art_draw(const struct canvas *canvas, sheet_t sheet, const struct sprite *sprite,
              struct point feet, const char *swaps);

#endif

/* Every ink that pictures use. Inks below 256 are the 256-colour palette, for painted scenery. */
#ifndef TUMBLEDOWN_DRAW_INK_H
#define TUMBLEDOWN_DRAW_INK_H

#include "base/colour.h"
#include "base/picture.h"
#include "draw/theme.h"
#include "game/scene.h"

/* The colours of sprites, by the letters that stand for them in text art. */
#define INK_ART_LETTERS "kwysrbBonNgGeEpcvR"

enum {
    INK_ART_COLOURS = sizeof INK_ART_LETTERS - 1,
    INK_BLACK = XTERM_COLOURS,
    INK_PANEL,
    INK_TEXT,
    INK_FAINT,
    INK_ACCENT,
    INK_WARNING,
    INK_GOOD,
    INK_TRACK, /* the empty part of a gauge */
    INK_LOGO,
    INK_PROBE,
    INK_FIRST_GIRDERS,
    INK_FIRST_HILLS = INK_FIRST_GIRDERS + GIRDERS_THEME_COUNT * GIRDERS_ROLE_COUNT,
    INK_FIRST_GHOST = INK_FIRST_HILLS + HILLS_THEME_COUNT * HILLS_ROLE_COUNT,
    INK_FIRST_ART = INK_FIRST_GHOST + 2, /* a ghost is faint on a dark or on a light backdrop */
    INK_COUNT = INK_FIRST_ART + SPRITE_KIND_COUNT * INK_ART_COLOURS,
};

void ink_fill_palette(struct swatch swatches[INK_COUNT]);
ink_t ink_of_girders(int theme, enum girders_role role);
ink_t ink_of_hills(int theme, enum hills_role role);
/* Each kind of sprite has its own inks, so that it keeps a look of its own without colour. */
ink_t ink_of_art(enum sprite_kind kind, char letter);

#endif

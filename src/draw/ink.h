/* Every ink that pictures use. Inks below 256 are the 256-colour palette, for painted scenery. */
#ifndef TUMBLEDOWN_DRAW_INK_H
#define TUMBLEDOWN_DRAW_INK_H

#include "base/colour.h"
#include "base/picture.h"
#include "stage/cast.h"
#include "stage/games.h"

/* The colours of sprites, by the letters that stand for them in text art. */
#define INK_ART_LETTERS "kwysrbBonNgGeEpcvR"

enum {
    INK_ART_COLOURS = sizeof INK_ART_LETTERS - 1,
    INK_RACERS = 8,
    INKS_PER_GAME = 240, /* for its themes */
    INK_BLACK = XTERM_COLOURS,
    INK_PANEL,
    INK_TEXT,
    INK_FAINT,
    INK_ACCENT,
    INK_WARNING,
    INK_GOOD,
    INK_TRACK, /* the empty part of a gauge */
    INK_LOGO,
    INK_LOGO_SHADOW,
    INK_PROBE,
    INK_GHOST_ON_DARK,
    INK_GHOST_ON_LIGHT,
    INK_FIRST_RACER,
    INK_FIRST_ART = INK_FIRST_RACER + INK_RACERS,
    INK_FIRST_OF_GAMES = INK_FIRST_ART + SPRITE_KIND_COUNT * INK_ART_COLOURS,
    INK_COUNT = INK_FIRST_OF_GAMES + GAME_COUNT * INKS_PER_GAME,
};

_Static_assert(INK_COUNT <= UINT16_MAX, "an ink_t holds any of them");

/* How an ink shows without colour. */
struct ink_look {
    char letter;
    enum depth depth;
};

/* Leaves those of the games' own themes black. */
void ink_fill_palette(struct swatch swatches[INK_COUNT]);
struct swatch ink_swatch(struct shade shade, struct ink_look look);

static inline ink_t ink_of_game(enum game_kind game)
{
    return (ink_t)(INK_FIRST_OF_GAMES + (int)game * INKS_PER_GAME);
}

/* Each kind of sprite has its own inks, so that it keeps a look of its own without colour. */
ink_t ink_of_art(enum sprite_kind kind, char letter);

#endif

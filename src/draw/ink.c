#include "draw/ink.h"

#include "base/memory.h"

#include <string.h>

/* In the order of INK_ART_LETTERS. */
static const struct shade art_shades[INK_ART_COLOURS] = {
    {16, 0, 0, 0},   /* k black */
    {231, 15, 7, 0}, /* w white */
    {226, 11, 3, 0}, /* y yellow */
    {223, 7, 7, 0},  /* s skin */
    {196, 9, 1, 0},  /* r red */
    {33, 12, 4, 0},  /* b blue */
    {26, 4, 4, 0},   /* B dark blue */
    {214, 11, 3, 0}, /* o orange */
    {166, 3, 3, 0},  /* n brown */
    {94, 1, 1, 0},   /* N dark brown */
    {77, 10, 2, 0},  /* g green */
    {28, 2, 2, 0},   /* G dark green */
    {250, 7, 7, 0},  /* e grey */
    {241, 8, 4, 0},  /* E dark grey */
    {218, 13, 5, 0}, /* p pink */
    {87, 14, 6, 0},  /* c cyan */
    {141, 7, 7, 0},  /* v violet */
    {124, 1, 1, 0},  /* R dark red */
};

static const struct {
    int ink;
    struct shade shade;
    char look;
} named_inks[] = {
    {INK_BLACK, {16, 0, 0, 0}, ' '},
    {INK_PANEL, {234, 0, 0, 0}, ' '},
    {INK_TEXT, {231, 15, 7, 0}, LOOK_SOLID},
    {INK_FAINT, {246, 7, 6, 0}, LOOK_SOLID},
    {INK_ACCENT, {220, 11, 3, 0}, LOOK_SOLID},
    {INK_WARNING, {203, 9, 1, 0}, LOOK_SOLID},
    {INK_GOOD, {84, 10, 2, 0}, LOOK_SOLID},
    {INK_TRACK, {238, 8, 4, 0}, '.'},
    {INK_LOGO, {198, 13, 5, 0xEC3194}, LOOK_SOLID},
    {INK_LOGO_SHADOW, {89, 5, 0, 0}, LOOK_SOLID},
    {INK_PROBE, {46, 10, 2, 0}, '!'},
    {INK_GHOST_ON_DARK, {240, 8, 4, 0}, ':'},
    {INK_GHOST_ON_LIGHT, {189, 15, 7, 0}, ':'},
};

/* Each stands out from a pale sky and from a dark one, and from the player's own red. */
static const struct shade racer_shades[INK_RACERS] = {
    {33, 12, 4, 0}, {201, 13, 5, 0}, {208, 3, 3, 0},  {135, 5, 5, 0},
    {40, 10, 2, 0}, {37, 6, 6, 0},   {226, 11, 3, 0}, {231, 15, 7, 0},
};

struct swatch ink_swatch(struct shade shade, struct ink_look look)
{
    return (struct swatch){shade.rgb ? shade.rgb : colour_from_xterm(shade.of_256),
                           shade.of_256,
                           shade.of_16,
                           shade.of_8,
                           look.letter,
                           look.depth};
}

static void fill_art(struct swatch *swatches, enum sprite_kind kind)
{

    for (int i = 0; i < INK_ART_COLOURS; i++)
        swatches[ink_of_art(kind, INK_ART_LETTERS[i])] =
            ink_swatch(art_shades[i], (struct ink_look){cast[kind].look, cast[kind].depth});
}

void ink_fill_palette(struct swatch swatches[INK_COUNT])
{
    for (int i = 0; i < XTERM_COLOURS; i++) {
        uint32_t rgb = colour_from_xterm(max_int(i, XTERM_FIRST_FIXED));
        struct shade shade = {(uint8_t)max_int(i, XTERM_FIRST_FIXED), colour_to_basic(rgb, 16),
                              colour_to_basic(rgb, 8), 0};
        swatches[i] = ink_swatch(
            shade, (struct ink_look){colour_distance(rgb, 0) > 127 ? '.' : ' ', DEPTH_BACKDROP});
    }
    for (int i = 0; i < COUNT_OF(named_inks); i++)
        swatches[named_inks[i].ink] =
            ink_swatch(named_inks[i].shade, (struct ink_look){named_inks[i].look, DEPTH_THING});
    for (int i = 0; i < INK_RACERS; i++)
        swatches[INK_FIRST_RACER + i] =
            ink_swatch(racer_shades[i], (struct ink_look){':', DEPTH_GROUND});
    for (int i = INK_FIRST_OF_GAMES; i < INK_COUNT; i++)
        swatches[i] = swatches[INK_BLACK];
    for (int kind = 0; kind < SPRITE_KIND_COUNT; kind++)
        fill_art(swatches, (enum sprite_kind)kind);
}

ink_t ink_of_art(enum sprite_kind kind, char letter)
{
    static const char letters[] = INK_ART_LETTERS;
    const char *found = memchr(letters, letter, INK_ART_COLOURS);
    return (ink_t)(INK_FIRST_ART + (int)kind * INK_ART_COLOURS + (found ? found - letters : 0));
}

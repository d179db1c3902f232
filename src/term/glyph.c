#include "term/glyph.h"

enum { BASIC_BLACK = 0, BASIC_WHITE = 7 };

static int16_t colour_of(const struct swatch *swatch, enum colours colours)
{
    if (colours == COLOURS_NONE)
        return PEN_DEFAULT;
    if (colours >= COLOURS_256)
        return swatch->of_256;
    return (int16_t)(colours == COLOURS_16 ? swatch->of_16 : swatch->of_8);
}

/* Without colour or without blocks, a cell shows the look of the nearer of its two pixels. */
static struct mark glyph_by_look(const struct swatch *top, const struct swatch *bottom,
                                 const struct abilities *abilities)
{
    static const uint32_t solids[2][3] = {{'_', '"', LOOK_SOLID}, {U'▄', U'▀', U'█'}};
    bool bottom_wins = top->look == ' ' || (bottom->look != ' ' && bottom->depth > top->depth);
    const struct swatch *nearer = bottom_wins ? bottom : top;
    struct mark mark = {(uint32_t)nearer->look, colour_of(nearer, abilities->colours), PEN_DEFAULT};
    if (nearer->look == LOOK_SOLID)
        mark.glyph = solids[abilities->has_blocks]
                           [2 * (top->look == LOOK_SOLID) + (bottom->look == LOOK_SOLID) - 1];
    if (abilities->colours != COLOURS_NONE) {
        mark.back = abilities->colours >= COLOURS_256 ? XTERM_FIRST_FIXED : BASIC_BLACK;
        mark.fore =
            (int16_t)(mark.fore == mark.back || mark.glyph == ' ' ? BASIC_WHITE : mark.fore);
    }
    return mark;
}

struct mark glyph_for(struct cell cell, const struct swatch *swatches,
                      const struct abilities *abilities)
{
    const struct swatch *top = &swatches[cell.half[0]];
    const struct swatch *bottom = &swatches[cell.half[1]];
    if (!cell.letter && (!abilities->has_blocks || abilities->colours == COLOURS_NONE))
        return glyph_by_look(top, bottom, abilities);
    struct mark mark = {cell.letter ? cell.letter : U'▀', colour_of(top, abilities->colours),
                        colour_of(bottom, abilities->colours)};
    if (mark.glyph == ' ' || (!cell.letter && mark.fore == mark.back))
        return (struct mark){' ', mark.back, mark.back};
    return mark;
}

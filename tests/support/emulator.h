/* A terminal's display, by libvterm. */
#ifndef TUMBLEDOWN_SUPPORT_EMULATOR_H
#define TUMBLEDOWN_SUPPORT_EMULATOR_H

#include "base/buffer.h"
#include "base/maths.h"
#include "base/text.h"

#include <vterm.h>

enum { EMULATOR_DEFAULT = 1 << 24, EMULATOR_INDEXED = 1 << 25 };

/* What a cell looks like, however it was drawn. A colour is 0xRRGGBB, EMULATOR_INDEXED plus an
 * index, or EMULATOR_DEFAULT (plus 1 for the ink). */
struct look {
    uint32_t letter;      /* 0 for blocks and spaces */
    uint32_t top, bottom; /* or a letter's ink and paper */
};

struct emulator {
    VTerm *term;
    struct point size;
    char *text;
    struct buffer held; /* half a character, which libvterm mishandles */
};

struct emulator emulator_make(int columns, int rows);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, int columns, int rows);
void emulator_feed(struct emulator *emulator, const uint8_t *bytes, int length);
struct look emulator_look(const struct emulator *emulator, int column, int row);
struct look emulator_look_of(uint32_t glyph, uint32_t ink, uint32_t paper);
/* The letters on screen, in lines. It lasts until the next call. */
/* With its marks. It is empty for pixels, a space, and the second half of a wide letter. */
void emulator_letter(const struct emulator *emulator, int column, int row,
                     char letter[TEXT_CLUSTER_CAPACITY]);
const char *emulator_text(struct emulator *emulator);

#endif

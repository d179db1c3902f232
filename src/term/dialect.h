/* What ncurses writes and the wire reads. It is the same on every machine, whatever terminfo and
 * locales that has: the terminal is described here, and every glyph is in ASCII. */
#ifndef TUMBLEDOWN_TERM_DIALECT_H
#define TUMBLEDOWN_TERM_DIALECT_H

#include <stdint.h>

/* The entry is a small part of xterm's, and has its name. Some builds of ncurses ignore TERMINFO
 * for root, and so take the system's. */
#define DIALECT_NAME "xterm-256color"

enum {
    DIALECT_UPPER_HALF = '`',
    DIALECT_LOWER_HALF = '{',
    DIALECT_FULL_BLOCK = '}',
    /* For any other glyph, which the picture has. With two, ncurses can see one replace another. */
    DIALECT_OTHER = '[',
    DIALECT_ANOTHER = ']',
    /* Both colours set anew, the glyph, and a share of a move. */
    DIALECT_MOST_BYTES_A_CELL = 40,
};

/* As a value for TERMINFO. The caller frees it. */
char *dialect_entry(void);

static inline char dialect_spell(uint32_t glyph)
{
    switch (glyph) {
    case U'▀':
        return DIALECT_UPPER_HALF;
    case U'▄':
        return DIALECT_LOWER_HALF;
    case U'█':
        return DIALECT_FULL_BLOCK;
    case DIALECT_UPPER_HALF:
    case DIALECT_LOWER_HALF:
    case DIALECT_FULL_BLOCK:
    case DIALECT_ANOTHER:
        return DIALECT_OTHER;
    default:
        return (char)(glyph > '~' ? DIALECT_OTHER : glyph);
    }
}

/* 0 for one that the picture has. */
static inline uint32_t dialect_read(uint8_t letter)
{
    switch (letter) {
    case DIALECT_UPPER_HALF:
        return U'▀';
    case DIALECT_LOWER_HALF:
        return U'▄';
    case DIALECT_FULL_BLOCK:
        return U'█';
    case DIALECT_OTHER:
    case DIALECT_ANOTHER:
        return 0;
    default:
        return letter;
    }
}

#endif

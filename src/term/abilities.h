/* What the terminal can do, from terminfo and the environment. */
#ifndef TUMBLEDOWN_TERM_ABILITIES_H
#define TUMBLEDOWN_TERM_ABILITIES_H

#include "base/error.h"

enum colours { COLOURS_AUTO, COLOURS_NONE, COLOURS_8, COLOURS_16, COLOURS_256, COLOURS_24BIT };

struct abilities {
    enum colours colours;
    bool has_blocks;        /* UTF-8, with half blocks one cell wide */
    bool erases_in_colour;  /* and can erase a run of characters */
    bool shifts_characters; /* insert-character and delete-character */
    bool slips_past_edge;   /* the cursor leaves the window after a letter in its last column */
};

/* `has_blocks` and `slips_past_edge` are only guesses, until the terminal has been asked. */
bool abilities_detect(struct abilities *abilities, enum colours wanted, struct error *error);

#endif

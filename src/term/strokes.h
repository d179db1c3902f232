/* Sends one frame's changed cells in the order that takes the fewest bytes.
 *
 * Changing a colour costs about eleven bytes and moving the cursor about five, and ▀ ▄ █ and the
 * space draw any cell of two colours whichever way round they are set. So the cells are cut into
 * strokes of at most two colours, and the pen always takes the stroke that is cheapest to start. */
#ifndef TUMBLEDOWN_TERM_STROKES_H
#define TUMBLEDOWN_TERM_STROKES_H

#include "term/pen.h"

/* One cell to send. */
struct mark {
    uint32_t glyph; /* 0 for none */
    int16_t fore, back;
};

/* Holds marks only until they are sent. A zeroed one is ready for strokes_resize(). */
struct strokes {
    int columns, rows;
    struct mark *marks;
    struct extent {
        int first, end;
    } * extents; /* of each row's marks */
};

void strokes_resize(struct strokes *strokes, int columns, int rows);
void strokes_free(struct strokes *strokes);
/* Marks `count` cells of a row, in place of any earlier marks there. */
void strokes_add(struct strokes *strokes, struct point at, int count, struct mark mark);
void strokes_send(struct strokes *strokes, struct pen *pen);

#endif

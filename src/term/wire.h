/* The pass over ncurses' output. It follows what ncurses means to do, and does that in fewer bytes,
 * using only what the real terminal has. It knows the cursor and the colours, but no screen. */
#ifndef TUMBLEDOWN_TERM_WIRE_H
#define TUMBLEDOWN_TERM_WIRE_H

#include "base/picture.h"
#include "term/strokes.h"

/* Zero it, set the pen's abilities and the picture, and call wire_resize(). */
struct wire {
    struct pen pen;
    struct strokes strokes;
    const struct picture *picture; /* being sent, for the letters that the dialect lacks */
    /* The terminal as ncurses believes it to be. */
    struct point cursor, saved_cursor;
    struct mark
        last; /* the current colours, and the glyph that REP repeats, as dialect_read() gave it */
    int scroll_top, scroll_bottom;
    /* Terminals differ on how wide a cluster is. So its cells are blanked with the rest, and it is
     * written over them afterwards. */
    struct wire_cluster {
        struct point at;
        struct mark mark;
    } * clusters;
    int cluster_count, cluster_capacity;
};

void wire_resize(struct wire *wire, int columns, int rows);
void wire_free(struct wire *wire);
/* Takes whole sequences, and writes to pen.out. */
void wire_pass(struct wire *wire, const uint8_t *bytes, int length);

#endif

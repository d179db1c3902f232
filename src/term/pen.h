/* The terminal's cursor and current colours, and the fewest bytes that change them.
 * Automatic wrapping is off throughout. */
#ifndef TUMBLEDOWN_TERM_PEN_H
#define TUMBLEDOWN_TERM_PEN_H

#include "base/buffer.h"
#include "base/colour.h"
#include "base/maths.h"
#include "term/abilities.h"

enum { PEN_DEFAULT = XTERM_COLOURS, PEN_UNKNOWN = -1, PEN_ANY = -2 };

struct pen {
    struct buffer *out;
    struct abilities abilities;
    uint32_t rgb[XTERM_COLOURS]; /* how each index is spelled in 24-bit colour */
    int columns, rows;
    bool is_cropped; /* the window has more columns, which must be left alone */
    struct point at; /* y is PEN_UNKNOWN if the place is */
    bool is_pinned;  /* has written the last column, after which terminals differ on where it is */
    int fore, back;
};

void pen_forget(struct pen *pen);
int pen_move_cost(const struct pen *pen, struct point to);
/* Before a glyph, or with `exactly` before anything else. */
void pen_move(struct pen *pen, struct point to, bool exactly);
/* Either may be PEN_ANY. */
void pen_set_colours(struct pen *pen, int fore, int back);
void pen_put(struct pen *pen, uint32_t glyph);
/* For text of doubtful width, after which the pen no longer knows its place. */
void pen_put_text(struct pen *pen, const char *text);
/* Fills cells with the background. The cursor ends after them if `goes_on`, else wherever is
 * cheapest.
 */
void pen_blank(struct pen *pen, int count, bool goes_on);
/* Sends CSI, a count unless it is 1, and `final`. */
void pen_command(struct pen *pen, int count, char final);
/* Moves rows `top` to `bottom` up by `count`, or down if that is negative. */
void pen_scroll(struct pen *pen, int top, int bottom, int count);

#endif

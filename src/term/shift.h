/* When the view pans, has the terminal move the cells that it already shows, wherever that is
 * cheaper than sending them again. ncurses' windows move with it, so that they stay its model. */
#ifndef TUMBLEDOWN_TERM_SHIFT_H
#define TUMBLEDOWN_TERM_SHIFT_H

#include "base/picture.h"
#include "term/pen.h"

#define SHIFT_UNKNOWN_CELL ((struct cell){{0, 0}, UINT32_MAX})

/* Brings `shown`, the picture that ncurses was last given, nearer to `wanted`. */
void shift_towards(struct picture *shown, const struct picture *wanted, struct pen *pen);

#endif

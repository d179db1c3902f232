/* The game's name, with its last letters tumbling off the end. */
#ifndef TUMBLEDOWN_DRAW_LOGO_H
#define TUMBLEDOWN_DRAW_LOGO_H

#include "base/picture.h"

/* Centred, from a row of cells on. Returns the rows that it took: fewer in a small picture. */
int logo_draw(struct picture *picture, int row, int most_rows);

#endif

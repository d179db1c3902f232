/* Plain ncurses, used as its manual suggests, with a space for a cell of one colour. */
#ifndef TUMBLEDOWN_BENCH_BASELINE_H
#define TUMBLEDOWN_BENCH_BASELINE_H

#include "base/picture.h"

void baseline_open(int columns, int rows);
/* Returns the bytes that it wrote. */
long baseline_draw(const struct picture *picture, const struct swatch *palette);
void baseline_close(void);

#endif

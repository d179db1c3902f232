/* How one cell of a picture looks on a given terminal. */
#ifndef TUMBLEDOWN_TERM_GLYPH_H
#define TUMBLEDOWN_TERM_GLYPH_H

#include "base/picture.h"
#include "term/strokes.h"

struct mark glyph_for(struct cell cell, const struct swatch *swatches,
                      const struct abilities *abilities);

#endif

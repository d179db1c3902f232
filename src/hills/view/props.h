/* What stands and floats along the hills: flags, coins, cans, and thrown particles. */
#ifndef TUMBLEDOWN_HILLS_VIEW_PROPS_H
#define TUMBLEDOWN_HILLS_VIEW_PROPS_H

#include "draw/canvas.h"
#include "draw/view.h"

void hills_props_draw(const struct canvas *canvas, const struct shot *shot, double scale);
void hills_props_label(const struct canvas *canvas, const struct shot *shot, double scale);

#endif

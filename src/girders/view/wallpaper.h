/* What stands dimly behind a girders stage that has no scenery of its own. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_WALLPAPER_H
#define TUMBLEDOWN_GIRDERS_VIEW_WALLPAPER_H

#include "base/picture.h"

/* Fills the whole picture. */
void wallpaper_draw(struct picture *picture, int theme);

#endif

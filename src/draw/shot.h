/* What to draw in one frame. */
#ifndef TUMBLEDOWN_DRAW_SHOT_H
#define TUMBLEDOWN_DRAW_SHOT_H

#include "base/picture.h"
#include "game/game.h"

struct shot {
    const struct backdrop *backdrop;
    const struct scene *scene;
    const struct scene *ghost;     /* another run over the same ground, or NULL */
    const struct verdict *verdict; /* whose break is to be marked, or NULL */
    struct box area;               /* in cells */
    int scale;                     /* grid pixels to one of the screen, or 0 to choose */
    int best_px;                   /* where to mark the best distance, or 0 */
    bool shows_all, shows_probes;
};

#endif

/* What `check` made of a stage, as an image of the stage's own size: its materials as they were
 * read, its things, the way through it, and where that breaks. */
#ifndef TUMBLEDOWN_DRAW_CHART_H
#define TUMBLEDOWN_DRAW_CHART_H

#include "game/verdict.h"
#include "stage/stage.h"

enum {
    CHART_TRAIL = 0xFFFFFF,
    CHART_REACH = 0x40FF40,
    CHART_BREAK = 0xFF2020,
    CHART_LADDER_TOP = 0x8092C9, /* girder that a ladder passes through */
};

struct image chart_draw(const struct stage *stage, const struct verdict *verdict);

#endif

/* Makes painted ground behave as its painter meant. */
#ifndef TUMBLEDOWN_STAGE_MEND_H
#define TUMBLEDOWN_STAGE_MEND_H

#include "base/maths.h"
#include "grid/grid.h"

/* How well a picture's girders and ladders fitted together before they were mended. */
struct fit {
    int whole_ladders, loose_ladders;
    int notches; /* in the girders' tops */
};

/* Gives back the floor that a marker was painted over. */
void mend_under_marker(struct grid *grid, struct box marker);
/* Drops stray specks, carries girders across ladders painted over them, fills lattices, closes
 * small gaps in ladders, and continues each up through the girder that it hangs from. */
struct fit mend_girders(struct grid *grid);
/* Drops stray specks. */
void mend_course(struct grid *grid);

#endif

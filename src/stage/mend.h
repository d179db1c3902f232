/* Makes painted girders behave as their painter meant. */
#ifndef TUMBLEDOWN_STAGE_MEND_H
#define TUMBLEDOWN_STAGE_MEND_H

#include "base/maths.h"
#include "grid/grid.h"

/* Gives back the floor that a marker was painted over. */
void mend_under_marker(struct grid *grid, struct box marker);

/* Fills lattices, carries girders across ladders painted over them, drops stray specks, and
 * continues each ladder up through the girder that it hangs from. */
void mend_girders(struct grid *grid);

#endif

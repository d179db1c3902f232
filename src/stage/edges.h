/* Reads a girders picture as the eye does. Smoothing, shading, outlines and JPEG noise all leave
 * pixels of other colours along the edges of things; each goes to the thing that it borders. */
#ifndef TUMBLEDOWN_STAGE_EDGES_H
#define TUMBLEDOWN_STAGE_EDGES_H

#include "stage/paints.h"

/* Whether its girders are mottled, as lossy compression leaves them. */
bool edges_are_noisy(const struct paints *paints);
void edges_absorb(struct paints *paints, bool is_noisy);

#endif

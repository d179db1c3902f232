/* Lifts: evenly spaced platforms that move through the shafts painted in the grid. */
#ifndef TUMBLEDOWN_GIRDERS_LIFT_H
#define TUMBLEDOWN_GIRDERS_LIFT_H

#include "grid/probe.h"

enum { LIFT_TICKS_PER_PX = 2, LIFT_PERIOD_TICKS = LIFT_SPACING_PX * LIFT_TICKS_PER_PX };

/* Puts the ground's lifts where they are at this tick. */
void lift_set_time(struct ground *ground, int tick);
/* Raises a body whose feet a lift has just risen into. False if that crushes it into a girder. */
bool lift_carry(const struct ground *ground, struct point *feet);
bool lift_is_under(const struct ground *ground, struct point feet);

#endif

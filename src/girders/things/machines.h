/* Belts carry what stands on them, and all reverse together. Lifts are evenly spaced platforms that
 * move through the shafts painted in the grid. Both are part of the ground. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_MACHINES_H
#define TUMBLEDOWN_GIRDERS_THINGS_MACHINES_H

#include "grid/probe.h"

enum { BELT_REVERSE_TICKS = 480, BELT_WARNING_TICKS = 60 };

/* How far a belt painted as going right has gone by this tick. */
int belt_travel_px(int tick);
bool belt_is_about_to_reverse(int tick);
/* The way that the belt under a body pushes it this tick: -1, 0 or +1. */
int belt_push(const struct ground *ground, struct point feet);

enum { LIFT_TICKS_PER_PX = 2, LIFT_PERIOD_TICKS = LIFT_SPACING_PX * LIFT_TICKS_PER_PX };

/* Puts the ground's lifts where they are at this tick. */
void lift_set_time(struct ground *ground, int tick);
/* Raises a body whose feet a lift has just risen into. False if that crushes it into a girder. */
bool lift_carry(const struct ground *ground, struct point *feet);
bool lift_is_under(const struct ground *ground, struct point feet);

#endif

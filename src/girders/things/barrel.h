/* Barrels roll down the girders, take ladders, and end in the oil drum. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_BARREL_H
#define TUMBLEDOWN_GIRDERS_THINGS_BARREL_H

#include "girders/things/enemy.h"

enum barrel_fate { BARREL_ROLLS_ON, BARREL_IN_DRUM, BARREL_STUCK, BARREL_LOST };

/* One tick of rolling or dropping, without ladders. `speed` is in sixteenths of a pixel. */
enum barrel_fate barrel_roll(struct enemy *barrel, const struct layout *layout,
                             const struct ground *ground, int speed);

#endif

/* What steering looks ahead for: edges, ladders and fatal falls. */
#ifndef TUMBLEDOWN_GIRDERS_LOOKOUT_H
#define TUMBLEDOWN_GIRDERS_LOOKOUT_H

#include "girders/state.h"

/* Whether a step keeps the hero's centre on the floor or the lift that it stands on. */
bool lookout_is_safe_step(const struct ground *ground, struct point feet, int direction);

/* Both give the centre of a ladder that leads up (-1) or down (+1) from this floor, or 0. */
int lookout_nearest_ladder(const struct ground *ground, const struct hero *hero, int wish,
                           int reach_px);
/* The first in a direction that is not broken. */
int lookout_whole_ladder(const struct ground *ground, struct point feet, int direction, int wish,
                         int reach_px);

/* Whether the hero has stepped off an edge, too long ago to jump, and will not survive. */
bool lookout_is_falling_to_death(const struct girders_state *state, const struct layout *layout);

#endif

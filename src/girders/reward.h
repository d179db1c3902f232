/* Points, the extra life, and the bonus that runs down. */
#ifndef TUMBLEDOWN_GIRDERS_REWARD_H
#define TUMBLEDOWN_GIRDERS_REWARD_H

#include "girders/state.h"

enum { REWARD_EXTRA_LIFE_SCORE = 10000 };

/* Shows the points at `place`. */
void reward_add(struct girders_state *state, int points, struct point place);
int reward_full_bonus(int round);
/* False once the bonus is gone. It lasts longer on a larger stage. */
bool reward_run_clock(const struct turn *turn);

#endif

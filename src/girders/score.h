/* Points, the extra life, the bonus clock and the difficulty. */
#ifndef TUMBLEDOWN_GIRDERS_SCORE_H
#define TUMBLEDOWN_GIRDERS_SCORE_H

#include "girders/state.h"

enum { SCORE_EXTRA_LIFE = 10000, SCORE_HARDEST = 5 };

/* Shows the points at `place`. */
void score_add(struct girders_state *state, int points, struct point place);
/* From 1 to SCORE_HARDEST. */
int score_difficulty(const struct girders_state *state);
int score_full_bonus(int round);
/* False once the bonus is gone. It lasts longer on a larger stage. */
bool score_run_clock(const struct turn *turn);

#endif

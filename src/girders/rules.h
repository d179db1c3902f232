/* The rules of girders, a tick at a time. They are pure: no clock, I/O or allocation. */
#ifndef TUMBLEDOWN_GIRDERS_RULES_H
#define TUMBLEDOWN_GIRDERS_RULES_H

#include "game/game.h"
#include "girders/state.h"

enum { GIRDERS_LIVES = 3, GIRDERS_STAGES_PER_ROUND = 3 };

void girders_start(struct girders_state *state, const struct layout *layout,
                   struct game_setup setup);
void girders_step(struct girders_state *state, const struct layout *layout, buttons_t buttons);

#endif

/* The rules of hills, a tick at a time. They are pure: no clock, I/O or allocation. */
#ifndef TUMBLEDOWN_HILLS_RULES_H
#define TUMBLEDOWN_HILLS_RULES_H

#include "hills/state.h"
#include "hills/track.h"

enum { HILLS_REVERSE_PX = 750 };

void hills_start(struct hills_state *state, const struct track *track, struct game_setup setup);
/* Puts the cart at rest on the ground below a point. */
void hills_place(struct hills_state *state, const struct track *track, struct point above);
void hills_step(struct hills_state *state, const struct track *track, buttons_t buttons);
int hills_distance_px(const struct hills_state *state, const struct track *track);
/* 0 unless the cart is stuck. Backing away ends the count. */
int hills_seconds_to_wedged(const struct hills_state *state);
int hills_score(const struct hills_state *state, const struct track *track);

#endif

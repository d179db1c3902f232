/* The hills autopilot: it holds a speed, eases off for rocks, and keeps the cart level in the air.
 */
#ifndef TUMBLEDOWN_HILLS_PILOT_H
#define TUMBLEDOWN_HILLS_PILOT_H

#include "hills/state.h"
#include "hills/track.h"

#define HILLS_PILOT_LIVELY 6.0

/* `daring` is the speed that it aims for, in px a tick. */
buttons_t hills_pilot(const struct hills_state *state, const struct track *track, double daring);

#endif

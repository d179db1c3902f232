/* Air time, flips, wheelies and catching the crate. Each pays when it ends well. */
#ifndef TUMBLEDOWN_HILLS_STUNTS_H
#define TUMBLEDOWN_HILLS_STUNTS_H

#include "hills/state.h"

void stunts_step(struct hills_state *state);
/* Adds points and calls them out. */
void stunts_award(struct hills_state *state, enum news news, int points);

#endif

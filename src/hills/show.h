/* The scene of a hills state. */
#ifndef TUMBLEDOWN_HILLS_SHOW_H
#define TUMBLEDOWN_HILLS_SHOW_H

#include "hills/state.h"
#include "hills/track.h"

void hills_show(const struct hills_state *state, const struct track *track, struct scene *scene);

#endif

/* A hammer hangs a jump above its girder. It smashes what is ahead, but ties up both hands. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_HAMMER_H
#define TUMBLEDOWN_GIRDERS_THINGS_HAMMER_H

#include "girders/state.h"

enum { HAMMER_TICKS = 510, HAMMER_WARNING_TICKS = 120, HAMMER_POINTS = 300 };

/* Takes out the buttons that a hero with a hammer cannot use. */
buttons_t hammer_allow(const struct girders_state *state, buttons_t buttons);
void hammer_step(const struct turn *turn);
void hammer_show(const struct girders_state *state, const struct layout *layout,
                 struct scene *scene);

#endif

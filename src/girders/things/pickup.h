/* Lost belongings, worth more in later rounds. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_PICKUP_H
#define TUMBLEDOWN_GIRDERS_THINGS_PICKUP_H

#include "girders/state.h"

void pickup_step(const struct turn *turn);
void pickup_show(const struct girders_state *state, const struct layout *layout,
                 struct scene *scene);

#endif

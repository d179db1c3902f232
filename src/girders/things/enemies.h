/* All the enemies of a game, whatever their kinds. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_ENEMIES_H
#define TUMBLEDOWN_GIRDERS_THINGS_ENEMIES_H

#include "girders/state.h"

/* Adds those that stand at their markers as a life begins. */
void enemies_place(struct girders_state *state, const struct layout *layout);
void enemies_step(const struct turn *turn);
/* The villains and hoppers that they come from. */
void enemies_show_sources(const struct girders_state *state, const struct layout *layout,
                          const struct ground *ground, struct scene *scene);
void enemies_show(const struct girders_state *state, struct scene *scene);

#endif

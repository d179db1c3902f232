/* Rivets come loose when the hero crosses them, and each leaves a gap behind. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_RIVET_H
#define TUMBLEDOWN_GIRDERS_THINGS_RIVET_H

#include "girders/state.h"

enum { RIVET_POINTS = 100 };

/* The first rivet, not among `loose`, that a hero here loosens; or -1. */
int rivet_in_reach(const struct layout *layout, uint64_t loose, struct point feet);
bool rivet_all_are_loose(const struct layout *layout, uint64_t loose);
void rivet_step(const struct turn *turn);
void rivet_show(const struct girders_state *state, const struct layout *layout,
                struct scene *scene);

#endif

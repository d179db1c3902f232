/* Keeps a route aimed at what the hero must do next: the nearest rivet, and then the goal. */
#ifndef TUMBLEDOWN_GIRDERS_GUIDE_H
#define TUMBLEDOWN_GIRDERS_GUIDE_H

#include "girders/route.h"
#include "girders/state.h"

/* A zeroed guide is ready for use. */
struct guide {
    struct route route;
    const struct board *board;
    uint64_t loose_rivets; /* when the route was found */
};

/* Searches again if the stage has changed, or the hero is somewhere that the route never goes. */
void guide_update(struct guide *guide, const struct board *board,
                  const struct girders_state *state);
buttons_t guide_advise(const struct guide *guide, const struct girders_state *state);
/* ROUTE_NOWHERE in the air, or with no way on. */
int guide_ticks_left(const struct guide *guide, const struct girders_state *state);

#endif

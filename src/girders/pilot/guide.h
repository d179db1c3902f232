/* Keeps a route aimed at what the hero must do next: a rivet, and after the last the goal. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_GUIDE_H
#define TUMBLEDOWN_GIRDERS_PILOT_GUIDE_H

#include "girders/pilot/route.h"
#include "girders/state.h"

enum { GUIDE_NEAREST = -1 };

/* What to do while exactly these rivets are loose. */
struct errand {
    uint64_t loose_rivets;
    int rivet; /* or GUIDE_NEAREST */
    int exit;  /* the side to step off it by; 0 to walk on */
};

struct guide {
    const struct layout *layout;
    struct route route;
    struct errand errands[MOST_RIVETS + 1]; /* where none fits, the nearest rivet is taken */
    int errand_count;
    struct errand aim;
    bool is_aimed;
};

void guide_open(struct guide *guide, const struct layout *layout, int effort);
void guide_free(struct guide *guide);
/* Searches again if the stage has changed, or the hero is somewhere that the route never goes. */
void guide_update(struct guide *guide, const struct girders_state *state);
buttons_t guide_advise(const struct guide *guide, const struct girders_state *state);
/* ROUTE_NOWHERE in the air, or with no way on. */
int guide_ticks_left(const struct guide *guide, const struct girders_state *state);

#endif

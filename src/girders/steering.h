/* Turns a player's keys into the hero's buttons. Where releases are not reported, a key is held
 * while its repeats are arriving, and all other movement is guessed and so is careful. */
#ifndef TUMBLEDOWN_GIRDERS_STEERING_H
#define TUMBLEDOWN_GIRDERS_STEERING_H

#include "game/intent.h"
#include "girders/state.h"

/* A zeroed one is standing still. Each direction here is one button, or 0. */
struct steering {
    buttons_t way;      /* that the hero is being taken */
    int way_ticks;      /* for which that lasts without its key */
    bool is_sure;       /* its key has been held */
    buttons_t last_way; /* with `still_ticks`, tells a key that stops from one that starts */
    int still_ticks;
    struct point last_feet;
    buttons_t turn; /* pressed early, and waiting for its moment */
    bool is_turn_new, is_turn_held;
    int ladder_x;   /* for an upright turn, or 0 while none is in reach */
    buttons_t leap; /* of the last jump */
};

buttons_t steering_step(struct steering *steering, const struct girders_state *state,
                        const struct layout *layout, const struct intent *intent);

#endif

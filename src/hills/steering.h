/* Turns a player's keys into pedals. Up and Down set a throttle that stays, and where releases are
 * not reported each tap of a pedal is one short push. */
#ifndef TUMBLEDOWN_HILLS_STEERING_H
#define TUMBLEDOWN_HILLS_STEERING_H

#include "game/intent.h"
#include "hills/state.h"

enum { HILLS_THROTTLE_NOTCHES = 8 };

/* A zeroed one is coasting. */
struct hills_steering {
    int notch;
    int notch_ticks;  /* until a held Up or Down moves it again */
    int push_ticks;   /* that taps have yet to give: of gas, or of brake if negative */
    int braked_ticks; /* for which the throttle still rests */
    int needle;       /* how much the gas has been pushed of late, out of SCENE_FULL */
};

buttons_t hills_steering_step(struct hills_steering *steering, const struct hills_state *state,
                              const struct intent *intent);

#endif

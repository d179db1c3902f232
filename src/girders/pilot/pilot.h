/* The girders autopilot. It follows the guide, plays copies of the state ahead to see trouble
 * coming, and dodges through buttons alone. It does not know how the dice will fall. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_PILOT_H
#define TUMBLEDOWN_GIRDERS_PILOT_PILOT_H

#include "girders/pilot/guide.h"

enum { PILOT_MOST_DELAY_TICKS = 30 };

/* Follow the guide for `lead_ticks`, hold `buttons` for `hold_ticks`, then follow it again. */
struct plan {
    int lead_ticks, hold_ticks;
    buttons_t buttons;
};

/* A zeroed pilot is ready for use. */
struct girders_pilot {
    int delay_ticks; /* between choosing buttons and their effect, as for a distant player */
    buttons_t on_the_way[PILOT_MOST_DELAY_TICKS + 1];
    struct guide guide;
    struct plan plan;
    struct random guesses;
    int ticks;
};

/* The buttons that take effect in the next tick. */
buttons_t girders_pilot_step(struct girders_pilot *pilot, const struct girders_state *state,
                             const struct layout *layout);
void girders_pilot_free(struct girders_pilot *pilot);

#endif

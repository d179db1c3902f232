/* Guesses whether a key is still down in a plain terminal, which sends a press, a long silence,
 * and then repeats, but never a release. It learns the keyboard's delay and period as it goes. */
#ifndef TUMBLEDOWN_UI_REPEATS_H
#define TUMBLEDOWN_UI_REPEATS_H

#include "base/clock.h"

#include <stdbool.h>

/* A zeroed one is ready for use. */
struct repeats {
    uint32_t key; /* the latest, which is the only one that repeats */
    micros_t last_seen, gap_before_run;
    int quick_gaps;                 /* in a row */
    micros_t delay, longest_period; /* 0 until they have been seen */
};

void repeats_see(struct repeats *repeats, uint32_t key, micros_t now);
/* Whether the key's repeats are under way. */
bool repeats_are_running(const struct repeats *repeats);
/* The time by which the key, if it is still down, will have been seen again. */
micros_t repeats_held_until(const struct repeats *repeats);

#endif

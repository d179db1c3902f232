/* Guesses whether a key is still down in a plain terminal, which sends a press, a long silence,
 * and then repeats, but never a release. It learns the keyboard's delay and period as it goes. */
#ifndef TUMBLEDOWN_UI_REPEATS_H
#define TUMBLEDOWN_UI_REPEATS_H

#include "base/clock.h"

#include <stdbool.h>

/* What the player has said of their keyboard. All zero leaves it to be learnt. */
struct repeat_setting {
    micros_t delay, period;
    bool is_off; /* so a key counts as down until the next, and a double tap as holding it */
};

/* A zeroed one is ready for use. */
struct repeats {
    struct repeat_setting setting;
    micros_t delay, period; /* the longest of late; 0 until they have been seen */
    int timed_gaps;
    bool is_recalled; /* and not yet seen in this visit */
    bool is_quick;    /* too quick for taps, so that nothing slower is a repeat */

    uint32_t key; /* the latest, which is the only one that repeats */
    micros_t last_seen, last_gap;
    micros_t silence; /* before the gaps that have been alike */
    int alike_gaps;
    bool is_running, was_running; /* at the last time that the key was seen, and the time before */
};

/* Starts from what an earlier visit learnt. It may have been at another keyboard, so only what
 * cannot keep that one from being learnt is taken. */
void repeats_recall(struct repeats *repeats, micros_t delay, micros_t period);
/* True if this is a repeat, and false if it may be a press. Slow repeats are told from taps only by
 * their even beat, so they are learnt only where taps have none. */
bool repeats_see(struct repeats *repeats, uint32_t key, micros_t now, bool may_learn_slow);
/* Whether the latest key is known to be down, and whether it may be. */
bool repeats_are_arriving(const struct repeats *repeats, micros_t now);
bool repeats_may_come(const struct repeats *repeats, micros_t now);

#endif

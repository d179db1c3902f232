/* The stand-in's hands: late, a little unsteady, and used to their keyboard. */
#ifndef TUMBLEDOWN_STANDIN_FINGERS_H
#define TUMBLEDOWN_STANDIN_FINGERS_H

#include "support/desk.h"

struct fingers {
    struct desk *desk;
    struct random random;
    int reaction_ticks;  /* from a picture to the keys for it: 200 to 250 ms */
    micros_t busy_until; /* so that keys keep their order */
    buttons_t way;       /* whose key is down */
    micros_t down_since;
    enum { AFTER_NO_JUMP, AFTER_TAPPED_JUMP, AFTER_RUNNING_JUMP } after; /* in a plain terminal */
};

struct fingers fingers_on(struct desk *desk, uint64_t seed);
/* Both answer the picture that is on screen now. */
void fingers_tap(struct fingers *fingers, uint32_t key, int milliseconds);
/* Has the hero go one way or none, and perhaps jump. */
void fingers_move(struct fingers *fingers, buttons_t buttons, bool is_on_ladder);

#endif

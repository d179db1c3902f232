/* All that a player, an autopilot or a replay can say to the rules in one tick. */
#ifndef TUMBLEDOWN_GAME_BUTTONS_H
#define TUMBLEDOWN_GAME_BUTTONS_H

#include <stdint.h>

enum { TICKS_PER_SECOND = 60 };

enum button {
    BUTTON_LEFT = 1,
    BUTTON_RIGHT = 2,
    BUTTON_UP = 4,
    BUTTON_DOWN = 8,
    BUTTON_JUMP = 16,
    BUTTON_BRAKE = BUTTON_LEFT,
    BUTTON_GAS = BUTTON_RIGHT,
};

typedef uint8_t buttons_t;

/* -1 for left, +1 for right, 0 for neither or both. */
static inline int buttons_across(buttons_t buttons)
{
    return !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
}

/* -1 for up, +1 for down. */
static inline int buttons_down(buttons_t buttons)
{
    return !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP);
}

#endif

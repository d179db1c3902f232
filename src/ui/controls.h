/* Turns key events into the buttons of each tick, with real releases or without. */
#ifndef TUMBLEDOWN_UI_CONTROLS_H
#define TUMBLEDOWN_UI_CONTROLS_H

#include "game/game.h"
#include "ui/bindings.h"
#include "ui/repeats.h"

enum { CONTROLS_MOST_HELD = 8 };

/* A zeroed one is ready for use. */
struct controls {
    struct held_key {
        uint32_t key;
        buttons_t buttons;
    } held[CONTROLS_MOST_HELD]; /* keys that will be released, oldest first */
    int held_count;
    buttons_t tapped; /* since the last tick, so that the shortest press counts */

    struct repeats repeats;
    buttons_t guessed; /* what a plain terminal's latest key holds down */
    bool is_latched;   /* by a jump, which ends the direction's repeats for good */
    double push,
        owed;     /* how hard that key presses its pedal, and the part of a tick carried over */
    int throttle; /* for the gauge, out of SCENE_FULL */
};

/* `game` is NULL while none is being played. */
void controls_event(struct controls *controls, const struct game_type *game, struct event event,
                    actions_t actions, micros_t now);
buttons_t controls_buttons(struct controls *controls, const struct game_type *game, micros_t now);
/* Lets go of what was only guessed to be held, or with `everything` of real keys too. */
void controls_let_go(struct controls *controls, bool everything);

#endif

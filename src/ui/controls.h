/* Follows which keys are down, with real releases or without, and tells a game that as an intent.
 */
#ifndef TUMBLEDOWN_UI_CONTROLS_H
#define TUMBLEDOWN_UI_CONTROLS_H

#include "game/game.h"
#include "term/event.h"
#include "ui/repeats.h"

enum { CONTROLS_MOST_DOWN = 8 };

/* A zeroed one is ready for use. */
struct controls {
    /* Some terminals promise releases and send none, so it guesses until one has come. */
    bool has_releases;
    struct key_down {
        struct event event;
        actions_t actions;
    } down[CONTROLS_MOST_DOWN]; /* whose release is promised, oldest first */
    int down_count;
    struct repeats repeats;
    actions_t latest;  /* of the key that `repeats` follows */
    actions_t pressed; /* since the last intent */
    bool has_let_go;   /* likewise */
};

/* `game` is NULL while none is being played. */
void controls_event(struct controls *controls, const struct game_type *game, struct event event,
                    actions_t actions, micros_t now);
/* Take one after each event, and at each tick. */
struct intent controls_take_intent(struct controls *controls, micros_t now);
/* Of the presses since the last intent, keeps only that of a direction which may still be down. */
void controls_forget_taps(struct controls *controls);
/* Lets go of what was only guessed to be down, or with `everything` of real keys too. */
void controls_let_go(struct controls *controls, bool everything);

#endif

/* What a player's hands are doing, as far as their terminal tells. Each game steers by this, and so
 * turns it into buttons. */
#ifndef TUMBLEDOWN_GAME_INTENT_H
#define TUMBLEDOWN_GAME_INTENT_H

#include <stdbool.h>
#include <stdint.h>

/* What keys are bound to. */
enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_JUMP_LEFT,
    ACTION_JUMP_UP,
    ACTION_JUMP_RIGHT,
    ACTION_GAS,
    ACTION_BRAKE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_RETRY,
    ACTION_MENU,
    ACTION_MAP,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
};

typedef uint32_t actions_t; /* a bit for each action */
#define ACTION_BIT(action) ((actions_t)1 << (action))
#define ACTION(name) ACTION_BIT(ACTION_##name)

_Static_assert(ACTION_COUNT <= 32, "each has a bit");

/* For one tick. */
struct intent {
    actions_t pressed; /* just now, and not by a key's repeating */
    actions_t down;    /* keys whose release will be reported */
    actions_t latest;  /* the last key of a plain terminal, for as long as it may be down */
    bool is_held;      /* `latest` is known to be down, since its repeats are arriving */
    bool has_releases; /* so that nothing needs guessing */
    bool lets_go;      /* of whatever was guessed, as at a pause */
};

#endif

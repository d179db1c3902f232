/* Which keys do what. */
#ifndef TUMBLEDOWN_APP_BINDINGS_H
#define TUMBLEDOWN_APP_BINDINGS_H

#include "base/error.h"
#include "term/event.h"

enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_GAS,
    ACTION_BRAKE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_MENU,
    ACTION_MAP,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
};

typedef uint32_t actions_t; /* a bit for each action */

#define ACTION_BIT(action) ((actions_t)1 << (action))

enum { BINDINGS_MOST_KEYS = 12, KEY_NAME_CAPACITY = 16 };

struct bindings {
    uint32_t keys[ACTION_COUNT][BINDINGS_MOST_KEYS]; /* the player's own first; 0 for none */
    int own_count[ACTION_COUNT];
};

struct key_name {
    char text[KEY_NAME_CAPACITY];
};

struct bindings bindings_default(void);
/* Takes "ACTION=KEY". The key loses its default meanings; the action keeps its other keys. */
bool bindings_add(struct bindings *bindings, const char *assignment, struct error *error);
actions_t bindings_actions(const struct bindings *bindings, struct event event);
const char *bindings_action_name(enum action action);
/* Of the action's first key, for hints. */
struct key_name bindings_key_name(const struct bindings *bindings, enum action action);

#endif

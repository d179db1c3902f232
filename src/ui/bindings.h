/* Which keys do what. */
#ifndef TUMBLEDOWN_UI_BINDINGS_H
#define TUMBLEDOWN_UI_BINDINGS_H

#include "base/error.h"
#include "draw/view.h"
#include "term/event.h"

enum { BINDINGS_MOST_KEYS = 12 };

struct bindings {
    uint32_t keys[ACTION_COUNT][BINDINGS_MOST_KEYS]; /* the player's own first; 0 for none */
    int own_count[ACTION_COUNT];
};

struct bindings bindings_default(void);
/* Takes "ACTION=KEY". The key loses its default meanings; the action keeps its other keys. */
bool bindings_add(struct bindings *bindings, const char *assignment, struct error *error);
actions_t bindings_actions(const struct bindings *bindings, struct event event);
const char *bindings_action_name(enum action action);
struct key_names bindings_key_names(const struct bindings *bindings, bool has_releases);

#endif

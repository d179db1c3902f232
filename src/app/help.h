/* The help panel and the hints, with the keys as the player has bound them. */
#ifndef TUMBLEDOWN_APP_HELP_H
#define TUMBLEDOWN_APP_HELP_H

#include "app/session.h"

void help_draw(struct session *session, enum game_kind game);
void help_draw_both(struct session *session);
void help_draw_play_hints(struct session *session, enum game_kind game);
/* The name of an action's key. */
struct key_name help_key(const struct session *session, enum action action);

#endif

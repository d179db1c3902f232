/* The ways onto each page. Those that can fail leave the page as it was. */
#ifndef TUMBLEDOWN_APP_PAGES_H
#define TUMBLEDOWN_APP_PAGES_H

#include "app/session.h"

/* With a stage, the stage decides the game. */
bool play_start(struct session *session, struct outing outing, struct error *error);
bool play_resume(struct session *session, struct error *error);
bool demo_start(struct session *session, struct outing outing, struct error *error);
bool theatre_open(struct session *session, const char *path, bool came_from_menu,
                  struct error *error);
/* `value` is unused: these are menu items too. */
void title_open(struct session *session, int value);
void stage_menu_open(struct session *session, int value);
void score_menu_open(struct session *session, int value);
/* Asks a guest's name, and then shows the title. */
void greeting_open(struct session *session);

#endif

/* The page that shows a list to choose from, with the autopilot playing behind it. */
#ifndef TUMBLEDOWN_APP_MENU_H
#define TUMBLEDOWN_APP_MENU_H

#include "app/session.h"

typedef void menu_choice_t(struct session *session, int value);

/* Starts an empty menu. With no `back`, it is the title's, under the logo. */
void menu_open(struct session *session, const char *title, menu_choice_t *back);
void menu_add(struct session *session, menu_choice_t *choose, int value, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Starts the autopilot's game, unless it is already playing. */
void menu_start_backdrop(struct session *session);
/* Draws that game, and returns the area that is left for a panel. */
struct box menu_draw_backdrop(struct session *session, int panel_rows);

#endif

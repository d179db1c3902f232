/* What is behind the menus: the logo, and the autopilot playing each game in turn. */
#ifndef TUMBLEDOWN_UI_SHOWCASE_H
#define TUMBLEDOWN_UI_SHOWCASE_H

#include "ui/session.h"

void showcase_tick(struct session *session);
/* Gives its memory back, until it is next drawn. */
void showcase_rest(struct session *session);
/* Returns the area that is left for a panel, of which the logo tries to spare this many rows. */
struct box showcase_draw(struct session *session, struct picture *picture, int panel_rows);

#endif

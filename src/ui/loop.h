/* The loop: gives the top page its keys and ticks, and sends its pictures as the link allows. */
#ifndef TUMBLEDOWN_UI_LOOP_H
#define TUMBLEDOWN_UI_LOOP_H

#include "ui/session.h"

enum { LOOP_LEAST_COLUMNS = 40, LOOP_LEAST_ROWS = 12 };

/* Takes over the terminal until the player leaves. */
bool loop_run(struct session *session, struct error *error);

#endif

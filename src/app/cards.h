/* The panels over a run: the stage's card, the pause, the countdown and the results. */
#ifndef TUMBLEDOWN_APP_CARDS_H
#define TUMBLEDOWN_APP_CARDS_H

#include "app/session.h"

void cards_draw_stage(struct session *session);
void cards_draw_pause(struct session *session);
void cards_draw_count(struct session *session, int count);
void cards_draw_results(struct session *session);

#endif

/* The top row's numbers and gauges, the call-outs below it, and the bottom row's hints. */
#ifndef TUMBLEDOWN_DRAW_STATUS_BAR_H
#define TUMBLEDOWN_DRAW_STATUS_BAR_H

#include "draw/shot.h"

struct status_extras {
    const char *title; /* of the stage; the hills name their land instead */
    int best_score;
    int throttle; /* out of SCENE_FULL */
};

void status_bar_draw(struct picture *picture, const struct shot *shot, struct status_extras extras);
/* Hints are "key action" pairs, each ended by '|'. Those that do not fit are left out, last but
 * one first, since the last says how to get help. */
void status_bar_hints(struct picture *picture, const char *hints);
/* A whole row of text. */
void status_bar_notice(struct picture *picture, int row, ink_t ink, const char *text);
const char *status_bar_news(enum news news);

#endif

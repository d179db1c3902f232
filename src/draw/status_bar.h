/* The top row's numbers and gauges, the call-outs below it, and the bottom row's hints. */
#ifndef TUMBLEDOWN_DRAW_STATUS_BAR_H
#define TUMBLEDOWN_DRAW_STATUS_BAR_H

#include "draw/view.h"

/* The top row, being filled from the left. */
struct status_bar {
    struct picture *picture;
    int column;
    bool is_wide;
};

struct gauge_level {
    int part; /* out of SCENE_FULL */
    ink_t ink;
};

struct status_bar status_bar_begin(struct picture *picture);
/* It keeps room for `digits`, so that what follows stays still. */
void status_bar_number(struct status_bar *bar, const char *label, ink_t ink, int number, int digits,
                       const char *unit);
void status_bar_gauge(struct status_bar *bar, const char *label, int width,
                      struct gauge_level level, struct gauge_level behind);
/* At the right, if there is room. */
void status_bar_title(const struct status_bar *bar, const char *title);
/* The scene's news, or else a warning, which may be NULL. */
void status_bar_call_out(struct picture *picture, const struct shot *shot, const char *warning);

/* Hints are "key action" pairs, each ended by '|'. Those that do not fit are left out, last but
 * one first, since the last says how to get help. */
void status_bar_hints(struct picture *picture, const char *hints);
/* A whole row of text. */
void status_bar_notice(struct picture *picture, int row, ink_t ink, const char *text);
const char *status_bar_news(enum news news);

#endif

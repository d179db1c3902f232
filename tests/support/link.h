/* A link with a deep queue, on a simulated clock, and the real pacer in front of it. */
#ifndef TUMBLEDOWN_SUPPORT_LINK_H
#define TUMBLEDOWN_SUPPORT_LINK_H

#include "base/random.h"
#include "term/pacer.h"

enum { LINK_MOST_ANSWERS = 4096, LINK_MOST_FRAMES = 1 << 14 };

struct link {
    int kbit, round_trip_ms, jitter_ms; /* may be changed at any time; 0 kbit is unlimited */
    bool loses_answers;
    enum query ignored; /* by the terminal */
    struct pacer pacer;
    struct random random;
    micros_t now, free_at, last_answer;
    struct {
        micros_t at;
        enum query query;
    } answers[LINK_MOST_ANSWERS];
    int answers_sent, answers_seen;
    micros_t lags[LINK_MOST_FRAMES];
    int frames, ticks;
    long bytes;
};

struct link_figures {
    double frames_per_second, kbit;
    int lag_ms_p95, lag_ms_most;
};

/* Passes one tick. `draw` returns the size of a frame if one is wanted, or 0 for no change. */
void link_tick(struct link *link, int (*draw)(void *context), void *context);
/* Since the last call. */
struct link_figures link_take_figures(struct link *link);

#endif

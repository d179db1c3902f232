/* What the terminal is asked, and what is made of its answers. None is ever waited for. */
#ifndef TUMBLEDOWN_TERM_INQUIRY_H
#define TUMBLEDOWN_TERM_INQUIRY_H

#include "term/event.h"
#include "term/pacer.h"
#include "term/relay.h"
#include "term/screen.h"

struct inquiry {
    struct pacer pacer;
    struct relay relay;
    bool paces_by_cursor; /* since it ignores the status query, as st does */
    bool has_answered;    /* anything */
    bool awaits_width, awaits_edge;
    int columns; /* when its edge was asked about */
    int keyboard_answers;
    micros_t last_opening;
};

/* Zero it first. `out` takes the questions. */
void inquiry_begin(struct inquiry *inquiry, int columns, bool asks_width, struct buffer *out);
void inquiry_end(struct inquiry *inquiry);
/* False if the event is no answer. */
bool inquiry_take_answer(struct inquiry *inquiry, struct event event, micros_t now,
                         struct screen *screen, struct buffer *out);
/* Adds the queries that the pacer wants: before a frame, or at the end of one that is in `out`. */
void inquiry_before_frame(struct inquiry *inquiry, micros_t now, struct buffer *out);
void inquiry_after_frame(struct inquiry *inquiry, micros_t now, struct buffer *out);
/* Tells the tty what to ask, and wait for, as it leaves. */
void inquiry_prepare_leaving(const struct inquiry *inquiry, micros_t now);

/* Whether keys from now on come by the kitty keyboard protocol. */
static inline bool inquiry_has_keyboard_protocol(const struct inquiry *inquiry)
{
    return inquiry->keyboard_answers > 1;
}

#endif

/* Decides when a frame may be sent, so that frames never pile up on a slow link.
 *
 * sshd buffers megabytes, so writing tells nothing. Instead some frames end in a status query,
 * whose answer says that they have arrived. From the answers the pacer learns the link's bare round
 * trip and its time per byte, and it allows a frame only if those in flight are about to clear. */
#ifndef TUMBLEDOWN_TERM_PACER_H
#define TUMBLEDOWN_TERM_PACER_H

#include "base/clock.h"

#include <stdbool.h>

enum { PACER_MOST_IN_FLIGHT = 256 };

/* The answers to the two differ, so a lost answer cannot leave the count wrong for good. */
enum query { QUERY_NONE, QUERY_AFTER_FRAME, QUERY_BARE };

struct pacer {
    struct flight {
        micros_t sent;
        int bytes;
        enum query query;
    } flights[PACER_MOST_IN_FLIGHT];
    int count;
    bool has_answers, has_bare_answers;
    bool ignores_status; /* it answered the bare query alone, which is no use */
    micros_t started, last_answer, last_query, round_trip, timed_at;
    int unasked_bytes;
    double time_by_bytes, bytes_squared; /* sums for a least-squares time per byte */
    double per_byte_when_timed;
    bool must_retime;
    micros_t ask_again_after; /* an answer that has not come by then may be lost */
};

/* Counts one query of each kind as sent: the one for frames, and then the bare one. */
void pacer_start(struct pacer *pacer, micros_t now);
/* For a way to the terminal on which answers are often lost. */
void pacer_expect_losses(struct pacer *pacer);
/* The earliest time for the next frame, as far as is known now: `now` if one may go. */
micros_t pacer_next_frame(const struct pacer *pacer, micros_t now);
/* True if a bare query must be sent now. It counts as sent. */
bool pacer_takes_bare_query(struct pacer *pacer, micros_t now);
/* Counts a frame as sent. True if it must end in a query. */
bool pacer_takes_frame(struct pacer *pacer, micros_t now, int bytes);
void pacer_answered(struct pacer *pacer, micros_t now, enum query query);
/* The latest time at which a frame can have been sent, and yet have been on screen when a key that
 * comes now was pressed. Keys and answers come in one stream. */
micros_t pacer_seen_time(const struct pacer *pacer, micros_t now);
/* How late the next answer is; 0 if it is not. */
micros_t pacer_overdue(const struct pacer *pacer, micros_t now);
/* Whether answers may still come. */
bool pacer_is_waiting(const struct pacer *pacer, micros_t now);

#endif

/* Turns a connection away with a reason, at almost no cost: SSH allows a plain message to end one
 * before any key has been exchanged, and clients show it. */
#ifndef TUMBLEDOWN_SERVE_REFUSAL_H
#define TUMBLEDOWN_SERVE_REFUSAL_H

#include "base/clock.h"

enum { REFUSAL_MOST = 64 };

/* Each is kept open for a moment, since closing it on unread bytes would wipe out the message. A
 * zeroed one holds none. */
struct refusals {
    struct refusal {
        int socket;
        micros_t until;
    } items[REFUSAL_MOST];
    int count;
};

/* Takes the socket over. */
void refusal_send(struct refusals *refusals, int socket, const char *reason);
/* Closes those that are done, or with CLOCK_NEVER all. */
void refusal_tidy(struct refusals *refusals, micros_t now);

#endif

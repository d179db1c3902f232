/* tmux and screen answer queries themselves, and queue any number of frames for a slow link. So
 * when one runs on this machine, queries are passed through it to the terminal at the far end.
 *
 * Answers come back as keys, which would go to whichever pane has the focus by then. So each kind
 * of query puts the cursor in a place of its own and asks where it is, and that answer is bound to
 * be sent here. A small script holds the bindings, and undoes them when this process ends in any
 * way. */
#ifndef TUMBLEDOWN_TERM_RELAY_H
#define TUMBLEDOWN_TERM_RELAY_H

#include "base/maths.h"

#include <sys/types.h>

enum relay_query { RELAY_AFTER_FRAME, RELAY_BARE, RELAY_LAST, RELAY_QUERY_COUNT };
enum { RELAY_QUERY_CAPACITY = 48 };

/* A zeroed one is closed. */
struct relay {
    pid_t script;         /* 0 while it is closed */
    int lifeline, output; /* the script's input and output */
    char queries[RELAY_QUERY_COUNT][RELAY_QUERY_CAPACITY];
    struct point answers[RELAY_QUERY_COUNT]; /* from 1 */
};

/* It stays closed unless standard output is a pane of tmux or a window of screen. */
void relay_open(struct relay *relay);
/* Returns once the multiplexer's settings are as they were. */
void relay_close(struct relay *relay);
/* Then tmux cannot move cells, and sends every row again that it is asked to. */
bool relay_has_pane_beside(const struct relay *relay);
/* RELAY_QUERY_COUNT if a cursor's report answers none. */
enum relay_query relay_answered(const struct relay *relay, struct point cursor);

#endif

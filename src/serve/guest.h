/* What passes between the server and the game, for one guest. */
#ifndef TUMBLEDOWN_SERVE_GUEST_H
#define TUMBLEDOWN_SERVE_GUEST_H

#include "ui/session.h"

#include <stdio.h>

struct serve_guest {
    const char *address;
    const char *user;    /* as in `ssh USER@host` */
    const char *key;     /* which they have proved to be theirs, or NULL */
    const char *command; /* empty for none */
    bool has_terminal;
    FILE *out; /* which goes to them at the end, as does whatever error_print() is given */

    /* For the log. */
    char player[NAME_CAPACITY];
    struct session_tally tally;
};

/* Returns the exit status. */
typedef int serve_attend_t(const struct options *options, struct serve_guest *guest);

#endif

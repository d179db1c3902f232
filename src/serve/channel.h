/* A guest's one SSH channel, standing in for a terminal. Nothing here ever blocks. There is one in
 * a process. */
#ifndef TUMBLEDOWN_SERVE_CHANNEL_H
#define TUMBLEDOWN_SERVE_CHANNEL_H

#include "term/tty.h"

#include <libssh/libssh.h>

/* What the guest has asked of it. */
struct channel_wishes {
    bool has_terminal;
    char *command; /* NULL until they ask for one or for a shell, which is the empty command */
};

/* Does this before a fork, so that no fact about the server's own terminal reaches a guest. */
void channel_clear_environment(void);
void channel_attach(ssh_session session, ssh_event event);
/* NULL if there is one already. */
ssh_channel channel_open(void);
const struct channel_wishes *channel_wishes(void);
bool channel_is_gone(void);
/* Waits for the socket until then, and deals with it. */
void channel_serve_until(micros_t until);
const struct tty_remote *channel_as_terminal(void);
/* Sends the last output and the exit status, and waits a moment for the guest to hang up. */
void channel_finish(const char *out, const char *errors, int status);

#endif

/* One guest's connection, in a process of its own: from the first byte to the goodbye. */
#ifndef TUMBLEDOWN_SERVE_CONNECTION_H
#define TUMBLEDOWN_SERVE_CONNECTION_H

#include "serve/address.h"
#include "serve/guest.h"

#include <libssh/server.h>

/* Once, before any fork. */
void connection_prepare(void);
struct arrival {
    int socket;
    struct address address;
    int other_guests;
};

void connection_run(ssh_bind bind, struct arrival arrival, const struct options *options,
                    serve_attend_t *attend);

#endif

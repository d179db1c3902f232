/* The arcade's SSH server: it listens, and gives each guest a process. */
#ifndef TUMBLEDOWN_SERVE_SERVER_H
#define TUMBLEDOWN_SERVE_SERVER_H

#include "serve/guest.h"

/* Returns when it is told to stop and its guests have gone, or if it cannot start. */
bool server_run(const char *folder, const struct options *options, serve_attend_t *attend,
                struct error *error);

#endif

/* --watch: reloads the stage when it is saved. A bad save shows its error and changes nothing. */
#ifndef TUMBLEDOWN_APP_WATCH_H
#define TUMBLEDOWN_APP_WATCH_H

#include "app/session.h"

void watch_start(struct session *session, const char *path);
/* Returns when it should next be called. */
micros_t watch_look(struct session *session);

#endif

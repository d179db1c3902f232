/* --watch: reloads the stage when it is saved, and shows what `check` would say. A bad save shows
 * its error and changes nothing. */
#ifndef TUMBLEDOWN_APP_WATCH_H
#define TUMBLEDOWN_APP_WATCH_H

#include "app/session.h"

/* Shows a blank page for as long as the file holds no stage. */
void watch_start(struct session *session, struct stage_entry entry, bool is_demo);
void watch_stop(struct session *session);
/* Returns when it should next be called. */
micros_t watch_look(struct session *session);

#endif

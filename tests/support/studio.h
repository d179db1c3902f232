/* The program's own pages, run without a terminal or a clock. */
#ifndef TUMBLEDOWN_SUPPORT_STUDIO_H
#define TUMBLEDOWN_SUPPORT_STUDIO_H

#include "app/pages.h"

/* In the sandbox, with these options; it has no page yet. */
struct session *studio_open(int columns, int rows, const char *const *options);
/* The autopilot's demo. `stage` may be NULL. */
struct session *studio_demo(int columns, int rows, enum game_kind game, const char *stage,
                            int seed);
void studio_start_leg_again(struct run *run, struct game_setup setup);
/* Starts again further into a run: after this many stages, or at the start of this land. */
void studio_skip_ahead(struct session *session, int number);
void studio_close(struct session *session);
const struct picture *studio_draw(struct session *session);

#endif

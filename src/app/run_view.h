/* Shows the session's run, for every page that has one on screen. */
#ifndef TUMBLEDOWN_APP_RUN_VIEW_H
#define TUMBLEDOWN_APP_RUN_VIEW_H

#include "app/session.h"

/* Between the status bar and the hints. */
struct box run_view_area(const struct picture *picture);
micros_t run_view_tick_period(bool is_relaxed);
/* Steps the run and its camera. */
void run_view_step(struct session *session, buttons_t buttons);

void run_view_draw(struct session *session, struct box area, bool shows_all);
/* The ground and the status bar. */
void run_view_draw_with_status(struct session *session, bool shows_all);
/* In place of the hints, with --probes. */
void run_view_draw_probe_line(struct session *session, const struct scene *scene);

#endif

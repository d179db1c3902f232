/* The way onto each page. Those that can fail leave the pages as they were. */
#ifndef TUMBLEDOWN_UI_PAGES_PAGES_H
#define TUMBLEDOWN_UI_PAGES_PAGES_H

#include "ui/session.h"

void title_open(struct session *session);
/* Asks a guest's name. */
void greeting_open(struct session *session);
void stages_open(struct session *session);
void scores_open(struct session *session);
/* Of every game. */
void help_open(struct session *session);

/* These give the run on their page, or NULL. Playing ends the wait of a run that was set aside. */
struct run_view *play_open(struct session *session, struct run_request request,
                           struct error *error);
struct run_view *play_resume(struct session *session, struct error *error);
struct run_view *demo_open(struct session *session, struct run_request request,
                           struct error *error);

bool replay_page_open(struct session *session, const char *path, struct error *error);
/* For --watch. The entry's path must outlive the page. */
void reload_open(struct session *session, struct stage_entry entry, bool is_demo);

#endif

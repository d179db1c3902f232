/* The way onto each page. Those that can fail leave the pages as they were. */
#ifndef TUMBLEDOWN_UI_PAGES_PAGES_H
#define TUMBLEDOWN_UI_PAGES_PAGES_H

#include "ui/session.h"

/* What a player came for, which opens its page. */
struct wish {
    bool (*open)(struct session *session, void *context, struct error *error); /* or NULL */
    void *context;
};

/* Grants the wish now if the player is known, and otherwise once they have given a name. */
bool greeting_then(struct session *session, struct wish wish, struct error *error);
void title_open(struct session *session);
void ticket_open(struct session *session);
void naming_open(struct session *session);
void unfinished_open(struct session *session);
void stages_open(struct session *session);
void scores_open(struct session *session);
/* Of every game. */
void help_open(struct session *session);

/* These give the run on their page, or NULL. Playing ends the wait of a run that was set aside. */
struct run_view *play_open(struct session *session, struct run_request request,
                           struct error *error);
/* `name` is NULL for the newest. */
struct run_view *play_resume(struct session *session, const char *name, struct error *error);
struct run_view *demo_open(struct session *session, struct run_request request,
                           struct error *error);

/* Of a page that one of the first two opened. */
const struct run *play_run(const struct page *page);

/* `player` is their name today, or NULL for the one in the file. */
bool replay_page_open(struct session *session, const char *path, const char *player,
                      struct error *error);
/* `room` is empty for the open lobby. It too ends the wait of a run that was set aside. */
bool race_open(struct session *session, const char *room, struct error *error);
/* Looks on at the table where that guest sits, until they leave it. */
void race_watch(struct session *session, const struct whereabouts *racer);
/* NULL for any other page. */
struct heat *race_heat(struct page *page);
typedef bool room_enter_t(struct session *session, const char *room, struct error *error);
/* Asks for a room's name, and enters it. */
void room_open(struct session *session, room_enter_t *enter);
void crowd_open(struct session *session);
/* Follows another guest. */
bool watch_open(struct session *session, const char *name, struct error *error);
/* For --watch. The entry's path must outlive the page. */
void reload_open(struct session *session, struct stage_entry entry, bool is_demo);

#endif

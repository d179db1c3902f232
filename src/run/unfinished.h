/* The player's runs that can be resumed: those in the database, those that it has not heard of yet,
 * and those that another of the player's connections has open. */
#ifndef TUMBLEDOWN_RUN_UNFINISHED_H
#define TUMBLEDOWN_RUN_UNFINISHED_H

#include "run/records.h"

/* Newest first, but after them any in which no button was pressed. */
struct shelved_runs unfinished_list(struct records *records);
/* Whether another process is playing it. Never ask of a run that this one is playing. */
bool unfinished_is_open(const struct records *records, const char *name);
/* Locks its file, to be played on. Another process that is playing it is ended. */
enum run_taking unfinished_take(struct records *records, const char *name, struct run_file *file,
                                struct error *error);
/* Scores it as it stands. Takes over the file, which may be none. */
void unfinished_end(struct records *records, struct shelved_run run, struct run_file file);
/* Ends the oldest, past as many as a player may have. */
void unfinished_make_room(struct records *records);
/* The path of the player's newest replay, finished or not, for the caller to free; or NULL. */
char *unfinished_latest_replay(struct records *records, struct error *error);

#endif

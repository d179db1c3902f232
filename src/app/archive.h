/* Keeps one run: its replay on the shelf and in --record's file, and its score at the end.
 * Trouble never ends a game: its cause waits in `trouble` until it has been shown. */
#ifndef TUMBLEDOWN_APP_ARCHIVE_H
#define TUMBLEDOWN_APP_ARCHIVE_H

#include "app/context.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/shelf.h"

/* A zeroed one keeps nothing. */
struct archive {
    struct recorder recorder;
    struct shelf_slot slot;
    char *record_path;
    int record_descriptor;
    int records_made; /* so that a later run does not overwrite an earlier one's file */
    struct error trouble;
};

/* Refuses a --record file that holds anything but a replay, or cannot be written. */
bool archive_check_record(const struct context *context, struct error *error);
/* `is_own` is false for a run that is only for --record. */
void archive_start(struct archive *archive, const struct context *context, struct run_header header,
                   bool is_own);
/* Goes on with the run in `slot`, which it takes over. */
void archive_resume(struct archive *archive, const struct context *context, struct shelf_slot slot,
                    const struct replay *replay, const struct game *game);
/* Ends the replay. With a score, adds that too, naming the replay in it. */
void archive_stop(struct archive *archive, const struct context *context, enum shelf_fate fate,
                  struct score_entry *score);
/* Moves any new trouble into `error`. */
bool archive_take_trouble(struct archive *archive, struct error *error);

#endif

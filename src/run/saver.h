/* Saves one run: its replay in the replays folder and in --record's file, and its score at the end.
 * An error never ends a game: it waits in `error` until it has been shown. */
#ifndef TUMBLEDOWN_RUN_SAVER_H
#define TUMBLEDOWN_RUN_SAVER_H

#include "run/context.h"
#include "store/replay.h"
#include "store/replay_folder.h"
#include "store/replay_writer.h"

/* A zeroed one keeps nothing. */
struct saver {
    struct replay_writer writer;
    struct replay_slot slot;
    char *record_path;
    int record_descriptor;

    struct error error;
};

/* Refuses a --record file that holds anything but a replay, or cannot be written. */
bool saver_check_record(const struct run_context *context, struct error *error);
/* `is_own` is false for a run that is only for --record. */
void saver_start(struct saver *saver, struct run_context *context, struct run_header header,
                 bool is_own);
/* Goes on with the run in `slot`, which it takes over. */
void saver_resume(struct saver *saver, struct run_context *context, struct replay_slot slot,
                  const struct replay *replay, const struct game *game);
/* Of a run that ends like this. */
struct score_entry saver_score(const struct run_header *header, const struct status *status,
                               int stages_cleared, time_t ended);
/* Ends the replay. With a score, adds that too, naming the replay in it. */
void saver_stop(struct saver *saver, const struct run_context *context, enum replay_fate fate,
                struct score_entry *entry);
/* Moves the next that is waiting into `error`. */
bool saver_take_error(struct saver *saver, struct error *error);

#endif

/* Saves one run as it is played: in its own file, from its first button, and in --record's. What a
 * disk will not take is kept and offered again each second. Nothing here ends a game. */
#ifndef TUMBLEDOWN_RUN_SAVER_H
#define TUMBLEDOWN_RUN_SAVER_H

#include "run/context.h"
#include "store/replay.h"
#include "store/replay_writer.h"

/* A zeroed one keeps nothing. */
struct saver {
    struct run_context *context;
    struct replay_writer writer;
    struct run_file file;
    bool is_wanted; /* on the disk */
    bool is_held;   /* back from it for now, so that no file is replaced by a part of itself */
    bool is_failing;
    char *record_path;
    int record_descriptor;
    struct buffer record_waiting;

    struct error error; /* waits here until it has been shown */
};

/* Refuses a --record file that holds anything but a replay, or cannot be written. */
bool saver_check_record(const struct run_context *context, struct error *error);
/* Both take over the file. It is none for a run that is only for --record. */
void saver_start(struct saver *saver, struct run_context *context, struct run_file file,
                 struct run_header header);
void saver_resume(struct saver *saver, struct run_context *context, struct run_file file,
                  const struct replay *replay, const struct game *game);
/* Passes on what the writer has made. */
void saver_write(struct saver *saver);
/* With the ticks since the last whole second. */
void saver_flush(struct saver *saver);
/* Ends the replay, and hands a run that is wanted to the records. */
void saver_stop(struct saver *saver, struct shelved_run run);
/* Moves what is waiting into `error`. */
bool saver_take_error(struct saver *saver, struct error *error);

#endif

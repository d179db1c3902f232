/* A run's file in the data folder. It is replays/NAME.run while it can be resumed, locked by
 * whoever holds it, and replays/NAME.replay once it is scored.
 *
 * An empty file, playing/NAME.PLAYER, marks a run of which the database may not know the latest.
 * So whatever is killed, the next start finds the run and files it. */
#ifndef TUMBLEDOWN_STORE_RUN_FILE_H
#define TUMBLEDOWN_STORE_RUN_FILE_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/error.h"
#include "store/board.h"

/* A zeroed one is none. */
struct run_file {
    const char *folder;
    char name[BOARD_RUN_CAPACITY];
    int64_t player;
    int descriptor, claim; /* -1 until they are open */
    struct buffer waiting; /* bytes that have not reached the disk */
    int bytes;             /* that have */
    int former;            /* the descriptor of a file that this is to replace, or -1 */
    bool is_played;        /* by this process, which can then be asked to give it up */
};

enum run_taking { RUN_TAKEN, RUN_IN_USE, RUN_GONE, RUN_UNWRITABLE /* with errno set */ };

/* With a new name. Nothing is on the disk until it is written. */
struct run_file run_file_new(const char *folder, int64_t player);
/* Locks and marks an unfinished one. The file is none unless it is taken. */
enum run_taking run_file_take(struct run_file *file, const char *folder, const char *name,
                              int64_t player);
/* Has the process that is playing it save it and end, and waits a moment for that. */
enum run_taking run_file_take_over(struct run_file *file, const char *folder, const char *name,
                                   int64_t player);
/* By another process on this machine. Never ask of a run that this one is playing. */
bool run_file_is_played(const char *folder, const char *name, int64_t player);
void run_file_set_played(struct run_file *file, bool is_played);
/* Drops what is past that length, to go on from there. False with errno set. */
bool run_file_cut(struct run_file *file, int bytes);
/* What is written next takes the file's place in one step, once it is whole. The file as it was is
 * kept beside it. */
void run_file_start_over(struct run_file *file);
/* Makes the file if need be, and writes what is waiting. The cause names no path. */
bool run_file_write(struct run_file *file, struct error *error);
/* Once the database knows of it: takes the mark away, unless a run that is over cannot be renamed.
 */
void run_file_settle(struct run_file *file, bool is_over);
/* Lets go of the lock alone. */
void run_file_unlock(struct run_file *file);
void run_file_close(struct run_file *file);

/* The caller frees it. NULL if the run has no file under either name. */
char *run_file_find(const char *folder, const char *name);
void run_file_delete(const char *folder, const char *name);

struct run_mark {
    char name[BOARD_RUN_CAPACITY];
    int64_t player;
};

struct run_marks {
    struct run_mark *items; /* for the caller to free */
    int count, capacity;
};

struct run_marks run_file_list_marks(const char *folder);
void run_file_mark(const char *folder, const char *name, int64_t player);
void run_file_unmark(const char *folder, const char *name, int64_t player);
/* Whether a file in replays/ is an unfinished run, or a replay that version 1.0 named. */
bool run_file_read_old_name(const char *file, char name[BOARD_RUN_CAPACITY], bool *is_over);

#endif

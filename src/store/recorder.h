/* Writes a run to its replay files as it is played, a second at a time. A file that fails is given
 * up, with what it holds intact; the caller finds the cause in `trouble`, and the game goes on. */
#ifndef TUMBLEDOWN_STORE_RECORDER_H
#define TUMBLEDOWN_STORE_RECORDER_H

#include "store/chunk.h"
#include "store/records.h"

enum { RECORDER_MOST_FILES = 2, RECORDER_CHUNK_TICKS = TICKS_PER_SECOND };

/* A zeroed one has no files, and does nothing. */
struct recorder {
    int file_count;
    struct recorder_file {
        int descriptor; /* stays the caller's to close */
        const char *path;
    } files[RECORDER_MOST_FILES];
    struct chunk_cursor cursor;
    struct buffer ticks, out;
    int tick_count;
    struct scene previous;
    int mountain_end_x;
    struct error trouble; /* empty if there is none */
};

void recorder_add_file(struct recorder *recorder, int descriptor, const char *path);
void recorder_start(struct recorder *recorder, struct run_header header);
/* Goes on at `cursor`, in the last leg of a file that holds `game` as it now stands. */
void recorder_resume(struct recorder *recorder, struct chunk_cursor cursor,
                     const struct game *game);
void recorder_leg(struct recorder *recorder, struct game_setup setup, const struct game *game);
/* After the step that took these buttons. */
void recorder_tick(struct recorder *recorder, buttons_t buttons, const struct game *game,
                   const struct scene *scene);
/* Writes out the ticks so far. */
void recorder_flush(struct recorder *recorder);
/* With CHUNK_BREAK or CHUNK_END. Only `trouble` is left. */
void recorder_stop(struct recorder *recorder, enum chunk_kind kind);

#endif

/* Writes a run to its replay files as it is played, a second at a time. A file that fails is given
 * up, with what it holds intact; the caller finds the cause in `error`, and the game goes on. */
#ifndef TUMBLEDOWN_STORE_REPLAY_WRITER_H
#define TUMBLEDOWN_STORE_REPLAY_WRITER_H

#include "store/replay_chunk.h"
#include "store/replay_fields.h"

enum { REPLAY_WRITER_MOST_FILES = 2, REPLAY_WRITER_CHUNK_TICKS = TICKS_PER_SECOND };

/* A zeroed one has no files, and does nothing. */
struct replay_writer {
    int file_count;
    struct replay_writer_file {
        int descriptor; /* stays the caller's to close */
        const char *path;
    } files[REPLAY_WRITER_MOST_FILES];
    struct chunk_cursor cursor;
    struct buffer ticks, out;
    int tick_count;
    struct scene previous;
    int mountain_end_x;
    struct error error; /* empty if there is none */
};

void replay_writer_add_file(struct replay_writer *writer, int descriptor, const char *path);
void replay_writer_start(struct replay_writer *writer, struct run_header header);
/* Goes on at `cursor`, in the last leg of a file that holds `game` as it now stands. */
void replay_writer_resume(struct replay_writer *writer, struct chunk_cursor cursor,
                          const struct game *game);
void replay_writer_leg(struct replay_writer *writer, struct game_setup setup,
                       const struct game *game);
/* After the step that took these buttons. */
void replay_writer_tick(struct replay_writer *writer, buttons_t buttons, const struct game *game,
                        const struct scene *scene);
/* Writes out the ticks so far. */
void replay_writer_flush(struct replay_writer *writer);
/* Ends the replay for now, so that it is whole even if no more is written. */
void replay_writer_pause(struct replay_writer *writer);
/* With CHUNK_BREAK or CHUNK_END. Only `error` is left. */
void replay_writer_stop(struct replay_writer *writer, enum chunk_kind kind);

#endif

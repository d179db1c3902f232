/* Turns a run into a replay's bytes as it is played, a second at a time. */
#ifndef TUMBLEDOWN_STORE_REPLAY_WRITER_H
#define TUMBLEDOWN_STORE_REPLAY_WRITER_H

#include "store/replay_chunk.h"
#include "store/replay_fields.h"

enum { REPLAY_WRITER_CHUNK_TICKS = TICKS_PER_SECOND };

/* A zeroed one does nothing, until it is started or resumed. */
struct replay_writer {
    struct buffer out; /* whole chunks, for the caller to take */
    bool is_on;
    bool is_full; /* at the most that a replay may hold, so that it takes no more ticks */
    struct chunk_cursor cursor;
    struct buffer ticks;
    int tick_count;
    struct scene previous;
    int mountain_end_x;
};

void replay_writer_start(struct replay_writer *writer, struct run_header header);
/* Goes on at `cursor`, in the last leg of a file that holds `game` as it now stands. */
void replay_writer_resume(struct replay_writer *writer, struct chunk_cursor cursor,
                          const struct game *game);
void replay_writer_terms(struct replay_writer *writer, struct run_terms terms);
void replay_writer_leg(struct replay_writer *writer, struct game_setup setup,
                       const struct game *game);
/* After the step that took these buttons. */
void replay_writer_tick(struct replay_writer *writer, buttons_t buttons, const struct game *game,
                        const struct scene *scene);
/* Makes a chunk of the ticks so far. */
void replay_writer_flush(struct replay_writer *writer);
/* With CHUNK_END, or with CHUNK_BREAK, after which more may follow. */
void replay_writer_end(struct replay_writer *writer, enum chunk_kind kind);
void replay_writer_free(struct replay_writer *writer);

#endif

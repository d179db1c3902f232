/* The runs that have a file, in the database: which are unfinished, and which replays are kept.
 * Only files that are listed here are ever deleted. */
#ifndef TUMBLEDOWN_STORE_SHELF_H
#define TUMBLEDOWN_STORE_SHELF_H

#include "store/scores.h"

struct shelved_run {
    struct score_entry entry; /* as the run stands */
    int64_t player;
    int64_t written_ms; /* since 1970 */
    int bytes;
    bool is_over;
    bool was_played; /* version 1.0 also kept runs in which no button was pressed */
    bool is_old;     /* taken in from version 1.0, so that no count of runs pushes it out */
};

struct shelved_runs {
    struct shelved_run *items; /* for the caller to free */
    int count, capacity;
};

struct shelf_limits {
    int best;       /* replays of one player on one board */
    int recent;     /* and how many others */
    int unfinished; /* of one player */
    int64_t bytes;  /* of everyone's finished replays */
};

/* Brings a run's row up to date, unless that is already over. A run keeps its first owner, so this
 * sets `player` and `is_over` to what now holds. False if there is no such player. */
bool shelf_put(struct database *database, struct shelved_run *run);
bool shelf_find(struct database *database, const char *name, struct shelved_run *run);
/* Marks the player's best on that board, which are the last of theirs to go. */
void shelf_mark_best(struct database *database, const struct board_key *board, int64_t player,
                     int count);
/* After a run has ended: deletes the player's own replays that it pushes out, and then what is past
 * the folder's size. */
void shelf_tidy(struct database *database, const char *folder, const struct shelved_run *ended,
                struct shelf_limits limits);
/* Both delete the files too. */
void shelf_drop(struct database *database, const char *folder, const char *name);
void shelf_drop_player(struct database *database, const char *folder, int64_t player);

struct shelved_runs shelf_unfinished(struct database *database, int64_t player);
/* The newest few. A player of 0 is anyone. */
struct shelved_runs shelf_latest(struct database *database, int64_t player);
/* The best few on a board, best first. `seed` is NULL where every seed has the same ground. */
struct shelved_runs shelf_best(struct database *database, const struct board_key *board,
                               const uint64_t *seed, int count);
/* False if the player's best on the board has no file. */
bool shelf_own_best(struct database *database, const struct board_key *board, int64_t player,
                    struct shelved_run *run);
void shelf_append(struct shelved_runs *runs, const struct shelved_run *run);

#endif

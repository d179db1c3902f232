/* The scores in the database, and their boards. */
#ifndef TUMBLEDOWN_STORE_SCORES_H
#define TUMBLEDOWN_STORE_SCORES_H

#include "store/board.h"
#include "store/database.h"

enum { SCORES_TOP = 10 };

/* How a board is ranked. Of two equal scores, the earlier comes first. */
struct scores_viewer {
    int64_t player;     /* whose own place is wanted, or 0 */
    bool ranks_players; /* each once, by their best; otherwise every run has a place */
};

struct placing {
    struct score_entry entry;
    int rank;    /* from 1 */
    bool is_own; /* the player's best; or where runs are ranked, the latest */
};

/* The top, and then the player's own place if it is lower. */
struct ranking {
    struct placing places[SCORES_TOP + 1];
    int count;
    int size; /* of the whole board */
};

enum board_set { BOARDS_CURRENT = 1, BOARDS_OF_EARLIER_DAYS = 2, BOARDS_ALL = 3 };

/* Each board's best score, which names the board. */
struct board_list {
    struct score_entry *leaders;
    int count, capacity;
};

/* The columns that scores_read_board() takes, where `boards` is joined. */
#define SCORES_BOARD_COLUMNS                                                                       \
    "boards.game, boards.rules, boards.name, boards.grid, boards.is_relaxed"

/* 0 if there is no such board yet, which the second makes. */
int64_t scores_find_board(struct database *database, const struct board_key *board);
int64_t scores_make_board(struct database *database, const struct board_key *board);
/* False for a game that this program lacks. */
bool scores_read_board(struct rows *rows, struct board_key *board);

/* Does nothing if its run has a score. Old ones, from scores.tsv, may share a run. */
void scores_add(struct database *database, const struct score_entry *entry, int64_t player,
                bool is_old);
bool scores_has_run(struct database *database, const char *run);
typedef void scores_visit_t(void *context, const struct score_entry *entry);
/* Those with its run; or those of `player` with its time, and its name if it has one. Visits each
 * as it goes, and returns how many there were. */
int scores_remove(struct database *database, const struct score_entry *like, int64_t player,
                  scores_visit_t *visit, void *context);
/* In the order that they were added. */
void scores_visit_all(struct database *database, scores_visit_t *visit, void *context);

/* Today's, then the all-time ones, stages, races, those of earlier rules, and earlier days, newest
 * first. `rules` has each game's version. The caller frees `leaders`. */
struct board_list scores_list_boards(struct database *database, enum board_set set,
                                     const int rules[GAME_COUNT]);
bool scores_has_earlier_days(struct database *database);
void scores_rank(struct database *database, const struct board_key *board,
                 struct scores_viewer viewer, struct ranking *ranking);
/* Its rank is 0 if the player has none. */
struct scores_place {
    int64_t id;
    int rank, size;
} scores_own_place(struct database *database, const struct board_key *board,
                   struct scores_viewer viewer);
/* The most that anyone has reached. */
struct scores_records {
    int score, progress;
} scores_records(struct database *database, const struct board_key *board);

#endif

/* The scores file. Lines are only ever added; a damaged one is skipped and kept. */
#ifndef TUMBLEDOWN_STORE_SCORES_H
#define TUMBLEDOWN_STORE_SCORES_H

#include "store/score_line.h"

enum { SCORES_TOP = 10, SCORES_FULL_BYTES = 32 << 20 };

/* A board's best scores, best first; the earlier of two equal ones comes first. */
struct ranking {
    struct score_entry *top;
    int count;
};

struct rankings {
    struct ranking *boards; /* in order */
    int count, capacity;
    int damaged_lines;
};

/* What a run is up against. */
struct rivals {
    int best_score, best_progress;
    char ghost[SCORE_REPLAY_CAPACITY]; /* the best replay over the same ground, or empty */
};

/* Once the file is half full, only a score that makes its board's top is added. */
bool scores_add(const char *folder, const struct score_entry *entry, struct error *error);
/* A file that does not exist has no scores. `only` may be NULL, for every board. */
bool scores_rank(struct rankings *rankings, const char *folder, const struct board_key *only,
                 struct error *error);
void scores_free(struct rankings *rankings);
/* `seed` is NULL where every seed has the same ground. */
struct rivals scores_rivals(const char *folder, const struct board_key *board,
                            const uint64_t *seed);

#endif

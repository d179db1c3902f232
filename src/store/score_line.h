/* One line of scores.tsv. */
#ifndef TUMBLEDOWN_STORE_SCORE_LINE_H
#define TUMBLEDOWN_STORE_SCORE_LINE_H

#include "store/replay_fields.h"

#include <time.h>

enum { SCORE_DATE_CAPACITY = sizeof "2027-01-31T23:59:59Z", SCORE_REPLAY_CAPACITY = 25 };

struct score_entry {
    struct board_key board;
    int score;
    int progress; /* as its game measures it */
    char player[LABEL_CAPACITY];
    uint64_t seed;
    char replay[SCORE_REPLAY_CAPACITY]; /* its name in the replays folder, or empty */
    char date[SCORE_DATE_CAPACITY];
};

extern const char SCORE_HEADING[];

/* It names no replay yet. */
struct score_entry score_line_of_run(const struct run_header *header, int score, int progress,
                                     time_t ended);
/* The caller frees it. It has no line end. */
char *score_line_write(const struct score_entry *entry);
/* False for a damaged line. Cuts the line up. */
bool score_line_read(struct score_entry *entry, char *line);
int score_line_compare_boards(const struct board_key *a, const struct board_key *b);

#endif

/* Scores as people read them, in the menu and from `tumbledown scores`. */
#ifndef TUMBLEDOWN_UI_SCORE_TABLE_H
#define TUMBLEDOWN_UI_SCORE_TABLE_H

#include "store/scores.h"

struct score_text {
    char text[160];
};

struct score_text score_table_title(const struct board_key *board);
struct score_text score_table_row(const struct score_entry *entry, int rank);
/* For a terminal, or else tab-separated with a heading. */
void score_table_print(const struct rankings *rankings, FILE *stream, bool is_for_people);

#endif

/* Scores as people read them, in the menu and from `tumbledown scores`. */
#ifndef TUMBLEDOWN_UI_SCORE_TABLE_H
#define TUMBLEDOWN_UI_SCORE_TABLE_H

#include "store/scores.h"

#include <stdio.h>

struct score_text {
    char text[NAME_CAPACITY + 80];
};

/* In the order that today's rules give. */
struct board_list score_table_list(struct database *database, enum board_set set);
struct score_text score_table_title(const struct board_key *board);
/* With its grid too, if the title alone would not tell it from a neighbour. */
struct score_text score_table_listed_title(const struct board_list *list, int index);
/* Or the time of a race. */
struct score_text score_table_points(const struct score_entry *entry);
struct score_text score_table_time(int milliseconds);
struct score_text score_table_progress(const struct score_entry *entry);
/* It lines up with the ranking's other rows. */
struct score_text score_table_row(const struct ranking *ranking, int index);
/* For a terminal, or else tab-separated with a heading. `database` may be NULL. */
void score_table_print(struct database *database, enum board_set set, struct scores_viewer viewer,
                       FILE *stream, bool is_for_people);

#endif

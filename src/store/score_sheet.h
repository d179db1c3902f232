/* Scores in the columns of scores.tsv: read as version 1.0 wrote them or a spreadsheet has saved
 * them again, and written for `scores --all`. */
#ifndef TUMBLEDOWN_STORE_SCORE_SHEET_H
#define TUMBLEDOWN_STORE_SCORE_SHEET_H

#include "base/error.h"
#include "store/scores.h"

#include <stdio.h>

#define SCORE_SHEET_FILE "scores.tsv"

/* Visits each line that can be read. False if any cannot, naming the first and the cause. */
bool score_sheet_read(FILE *file, int bytes, scores_visit_t *visit, void *context,
                      struct error *error);
bool score_sheet_read_date(const char *text, int64_t *seconds);
void score_sheet_print_heading(FILE *stream);
/* `stream` is a FILE. */
void score_sheet_print(void *stream, const struct score_entry *entry);

#endif

/* What identifies a run: its board and seed at the start, and its line in the scores at the end. */
#ifndef TUMBLEDOWN_APP_RUN_HEADER_H
#define TUMBLEDOWN_APP_RUN_HEADER_H

#include "app/run.h"

struct run_header run_header_make(const struct options *options, struct outing outing);
bool run_header_is_daily(const struct run_header *header);
struct score run_header_score(const struct run_header *header, const struct status *status,
                              int stages_cleared);

#endif

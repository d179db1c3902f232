/* What identifies a run: its board, its seed and its player. */
#ifndef TUMBLEDOWN_APP_RUN_HEADER_H
#define TUMBLEDOWN_APP_RUN_HEADER_H

#include "app/run.h"

struct run_header run_header_make(const struct options *options, struct outing outing);
bool run_header_is_daily(const struct run_header *header);

#endif

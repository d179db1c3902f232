/* What a run is up against. */
#ifndef TUMBLEDOWN_RUN_RIVALS_H
#define TUMBLEDOWN_RUN_RIVALS_H

#include "run/ghost.h"
#include "run/records.h"

/* The board's records. Opens the ghost of its best run that has a replay over the same ground. */
struct scores_records rivals_meet(struct records *records, const struct run_header *header,
                                  struct ghost *ghost);

#endif

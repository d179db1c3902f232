/* How a run stands, as the database holds that: from the run itself, or from its file. */
#ifndef TUMBLEDOWN_RUN_STANDING_H
#define TUMBLEDOWN_RUN_STANDING_H

#include "store/replay_chunk.h"
#include "store/replay_fields.h"
#include "store/shelf.h"

/* As of now. It has no name or owner yet. */
struct shelved_run standing_of(const struct run_header *header, const struct status *status,
                               int stages_cleared);
/* False if the file is gone or has no tick that can be read. `end` is where more can be written,
 * and may be NULL. */
bool standing_read(const char *folder, const char *name, struct shelved_run *run,
                   struct chunk_cursor *end);

#endif

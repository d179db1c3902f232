/* Goes on with an unfinished run. */
#ifndef TUMBLEDOWN_RUN_RESUME_H
#define TUMBLEDOWN_RUN_RESUME_H

#include "run/run.h"

/* `name` is NULL for the newest. On failure, any run that was going on is untouched. */
bool resume_run(struct run *run, const char *name, struct error *error);

#endif

/* A line on standard error that shows long work going on. It appears after half a second, and only
 * on a terminal. A timer's signal writes it, so the work need not know of it. */
#ifndef TUMBLEDOWN_CLI_PROGRESS_H
#define TUMBLEDOWN_CLI_PROGRESS_H

void progress_start(const char *name);
/* Wipes the line. */
void progress_stop(void);

#endif

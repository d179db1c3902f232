/* The commands that print, and need no terminal. */
#ifndef TUMBLEDOWN_CLI_REPORTS_H
#define TUMBLEDOWN_CLI_REPORTS_H

#include "cli/command.h"

enum exit_status reports_stages(const struct invocation *call);
enum exit_status reports_scores(const struct invocation *call);
enum exit_status reports_verify(const char *path);

#endif

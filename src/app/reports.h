/* The commands that print, and need no terminal. */
#ifndef TUMBLEDOWN_APP_REPORTS_H
#define TUMBLEDOWN_APP_REPORTS_H

#include "app/context.h"

enum exit_status reports_stages(struct context *context, int count, char **words);
enum exit_status reports_scores(struct context *context, int count, char **words);
enum exit_status reports_verify(const char *path);

#endif

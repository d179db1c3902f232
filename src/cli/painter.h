/* The commands for those who paint stages: `check` and `new`. */
#ifndef TUMBLEDOWN_CLI_PAINTER_H
#define TUMBLEDOWN_CLI_PAINTER_H

#include "cli/command.h"

enum exit_status painter_check(const struct invocation *call);
enum exit_status painter_new(enum game_kind game, const char *path);

#endif

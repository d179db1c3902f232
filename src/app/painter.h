/* The commands for those who paint stages: `check` and `new`. */
#ifndef TUMBLEDOWN_APP_PAINTER_H
#define TUMBLEDOWN_APP_PAINTER_H

#include "app/context.h"

enum exit_status painter_check(struct context *context, int count, char **names);
enum exit_status painter_new(enum game_kind game, const char *path);

#endif

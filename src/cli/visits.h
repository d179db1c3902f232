/* The commands that take over the terminal. */
#ifndef TUMBLEDOWN_CLI_VISITS_H
#define TUMBLEDOWN_CLI_VISITS_H

#include "cli/command.h"

/* `stage_name` is NULL for the campaign or for endless hills. */
enum exit_status visits_play(const struct invocation *call, enum game_kind game,
                             const char *stage_name, bool is_demo);
enum exit_status visits_replay(const struct invocation *call, const char *path);
enum exit_status visits_resume(const struct invocation *call);
enum exit_status visits_race(const struct invocation *call);
enum exit_status visits_watch(const struct invocation *call);
enum exit_status visits_title(const struct invocation *call);

#endif

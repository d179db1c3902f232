/* The commands with which whoever keeps the folder looks after its players and scores. */
#ifndef TUMBLEDOWN_CLI_OPERATOR_H
#define TUMBLEDOWN_CLI_OPERATOR_H

#include "cli/command.h"

enum exit_status operator_players(const struct invocation *call);
enum exit_status operator_scores(const struct invocation *call);
/* If this is root and a host's folder is someone else's, becomes that user, so that guests can
 * still write whatever this makes there. */
bool operator_become_owner(const char *folder, struct error *error);

#endif

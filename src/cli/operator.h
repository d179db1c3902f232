/* The commands with which whoever keeps the folder looks after its players and scores. */
#ifndef TUMBLEDOWN_CLI_OPERATOR_H
#define TUMBLEDOWN_CLI_OPERATOR_H

#include "cli/command.h"

/* Becomes the server, which is a program of its own so that the game needs no libssh. */
enum exit_status operator_serve(const struct invocation *call);
enum exit_status operator_players(const struct invocation *call);
enum exit_status operator_scores(const struct invocation *call);

#endif

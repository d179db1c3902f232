/* What a command is given, and what it returns. */
#ifndef TUMBLEDOWN_CLI_COMMAND_H
#define TUMBLEDOWN_CLI_COMMAND_H

#include "ui/options.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

struct invocation {
    const struct options *options;
    struct run_context *context;
    const char *name; /* of the command */
    int count;
    char **words; /* after that */
};

/* Prints the error, and returns `status`. */
static inline enum exit_status command_end(const struct error *error, enum exit_status status)
{
    error_print(error);
    return status;
}

/* Prints what is wrong, and returns EXIT_USAGE. */
enum exit_status command_misuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif

/* What a command is given, and what it returns. */
#ifndef TUMBLEDOWN_CLI_COMMAND_H
#define TUMBLEDOWN_CLI_COMMAND_H

#include "ui/session.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

struct invocation {
    const struct options *options;
    struct run_context *context;
    const char *name; /* of the command */
    int count;
    char **words;     /* after that */
    char **all_words; /* of the command line, from the program's name */
    FILE *out;        /* in place of the standard output, for the commands that guests have */
    bool is_out_a_terminal;
    struct session_tally *tally; /* takes the visit's, or is NULL */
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

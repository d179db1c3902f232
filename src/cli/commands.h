/* The commands. One table drives their dispatch and --help. */
#ifndef TUMBLEDOWN_CLI_COMMANDS_H
#define TUMBLEDOWN_CLI_COMMANDS_H

#include "cli/command.h"

struct command {
    const char *name, *arguments, *help;
    int least_words, most_words;
    enum exit_status (*run)(const struct invocation *call);
    enum option_scope scope;
};

extern const struct command commands[];
extern const int command_count;

/* Its words begin with the command's name, and there may be none. */
enum exit_status commands_run(struct invocation call);
/* False if the options ask for neither the help nor the version. */
bool commands_print_if_asked(const struct options *options, FILE *stream);

#endif

/* The commands. One table drives their dispatch and --help. */
#ifndef TUMBLEDOWN_APP_COMMANDS_H
#define TUMBLEDOWN_APP_COMMANDS_H

#include "app/context.h"

struct command {
    const char *name, *arguments, *help;
    int least_words, most_words;
    enum exit_status (*run)(struct context *context, int count, char **words);
};

extern const struct command commands[];
extern const int command_count;

/* `words` begins with the command's name, and may be empty. */
enum exit_status commands_run(struct context *context, int count, char **words);
void commands_print_help(FILE *stream);

#endif

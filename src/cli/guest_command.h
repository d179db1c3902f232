/* Reads the command that a guest of the server sends. No shell reads it, and none of it names a
 * file. */
#ifndef TUMBLEDOWN_CLI_GUEST_COMMAND_H
#define TUMBLEDOWN_CLI_GUEST_COMMAND_H

#include "cli/command.h"

enum { GUEST_COMMAND_MOST_BYTES = 1000, GUEST_COMMAND_MOST_WORDS = 64 };

struct guest_words {
    char bytes[GUEST_COMMAND_MOST_BYTES + 1];
    char *words[GUEST_COMMAND_MOST_WORDS + 2]; /* from the program's name, and ending in NULL */
    int count, first;                          /* the first that is not an option */
};

/* Splits the line at spaces outside quotes, and adds its options to the server's. */
bool guest_command_read(struct guest_words *words, struct options *options, const char *line,
                        struct error *error);

#endif

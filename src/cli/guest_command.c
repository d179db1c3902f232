#include "cli/guest_command.h"

#include <string.h>

static const char SPACES[] = " \t\r\n";

/* A quote that is never closed is a letter, as in a name like O'Neil. */
static char *copy_word(const char **line, char *to)
{
    const char *from = *line;
    while (*from && !strchr(SPACES, *from)) {
        const char *close = *from == '"' || *from == '\'' ? strchr(from + 1, *from) : NULL;
        size_t length = close ? (size_t)(close - from - 1) : 1;
        memcpy(to, from + (close != NULL), length);
        to += length;
        from = close ? close + 1 : from + 1;
    }
    *line = from;
    *to = '\0';
    return to + 1;
}

bool guest_command_read(struct guest_words *words, struct options *options, const char *line,
                        struct error *error)
{
    static char program[] = "tumbledown";
    if (strlen(line) > GUEST_COMMAND_MOST_BYTES)
        return error_set(error, "a command has at most %d bytes", GUEST_COMMAND_MOST_BYTES);
    *words = (struct guest_words){.words = {program}, .count = 1};
    char *to = words->bytes;
    for (bool is_first = true; *(line += strspn(line, SPACES)); is_first = false) {
        if (words->count > GUEST_COMMAND_MOST_WORDS)
            return error_set(error, "a command has at most %d words", GUEST_COMMAND_MOST_WORDS);
        char *word = to;
        to = copy_word(&line, to);
        if (!is_first || strcmp(word, program) != 0)
            words->words[words->count++] = word;
    }
    options->is_guests = true;
    return options_parse(options, words->count, words->words, &words->first, error);
}

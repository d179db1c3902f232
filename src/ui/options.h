/* The options, from the config file and the command line. One table drives both, and --help. */
#ifndef TUMBLEDOWN_UI_OPTIONS_H
#define TUMBLEDOWN_UI_OPTIONS_H

#include "run/context.h"
#include "term/abilities.h"
#include "ui/bindings.h"
#include "ui/repeats.h"

#include <limits.h>
#include <stdio.h>

/* Of a host. */
struct guest_limits {
    int guests, of_address;
    int login_seconds, idle_seconds;
    int input_bytes; /* a second */
    int cpu_percent;
    struct point window;
};

struct options {
    struct run_options run;
    enum colours colours;
    bool is_ascii;
    int fps, scale;
    struct guest_limits limits;
    char listen[PATH_MAX], user[PATH_MAX];
    bool is_guests; /* they come from a guest, who may give only those for playing */
    struct bindings bindings;
    struct repeat_setting repeat;
    char picture[PATH_MAX];
    bool lists_all, shows_probes, reloads, verifies, wants_help, wants_version;
};

struct option_entry {
    const char *name;
    const char *argument; /* its name in --help, or NULL if it takes none */
    const char *help;
    bool (*set)(struct options *options, const char *value, struct error *error);
    enum option_scope { OPTION_OWNERS, OPTION_ANYONES } scope;
};

extern const struct option_entry option_entries[];
extern const int option_entry_count;

struct options options_default(void);
/* Moves the words that are not options to the end of argv, and sets *first_word to the first. */
bool options_parse(struct options *options, int argc, char **argv, int *first_word,
                   struct error *error);
void options_print_help(FILE *stream, bool is_for_guest);

#endif

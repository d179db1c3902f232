#include "ui/options.h"

#include "base/memory.h"
#include "game/vehicles.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_SCALE = 16, USUAL_IDLE_SECONDS = 300, MOST_IDLE_SECONDS = 86400, FIRST_CODE = 256 };

static bool parse_number(const char *value, uint64_t least, uint64_t most, uint64_t *number,
                         struct error *error)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (*value >= '0' && *value <= '9' && *end == '\0' && errno == 0 && *number >= least &&
        *number <= most)
        return true;
    return error_set(error, "'%s' is not a whole number from %" PRIu64 " to %" PRIu64, value, least,
                     most);
}

static bool set_int(int *to, const char *value, int most, struct error *error)
{
    uint64_t number = 0;
    bool parsed = parse_number(value, 1, (uint64_t)most, &number, error);
    *to = parsed ? (int)number : *to;
    return parsed;
}

static bool set_path(char to[PATH_MAX], const char *value, struct error *error)
{
    if (!*value || strlen(value) >= PATH_MAX)
        return error_set(error, *value ? "the path is too long" : "the path is empty");
    snprintf(to, PATH_MAX, "%s", value);
    return true;
}

/* A switch has no value on the command line, and may be given one in the config file. */
static bool set_switch(bool *to, const char *value, struct error *error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(value ? value : "yes", words[i]) == 0) {
            *to = i % 2;
            return true;
        }
    return error_set(error, "'%s' is not yes or no", value);
}

#define SETTER(name, statement)                                                                    \
    static bool name(struct options *options, const char *value, struct error *error)              \
    {                                                                                              \
        return statement;                                                                          \
    }

SETTER(set_ascii, set_switch(&options->is_ascii, value, error))
SETTER(set_all, set_switch(&options->lists_all, value, error))
SETTER(set_probes, set_switch(&options->shows_probes, value, error))
SETTER(set_reload, set_switch(&options->reloads, value, error))
SETTER(set_verify, set_switch(&options->verifies, value, error))
SETTER(set_help, set_switch(&options->wants_help, value, error))
SETTER(set_version, set_switch(&options->wants_version, value, error))
SETTER(set_fps, set_int(&options->fps, value, 4 * TICKS_PER_SECOND, error))
SETTER(set_scale, set_int(&options->scale, value, MOST_SCALE, error))
SETTER(set_idle, set_int(&options->idle_seconds, value, MOST_IDLE_SECONDS, error))
SETTER(set_keep, set_int(&options->run.replay_megabytes, value, INT_MAX, error))
SETTER(set_record, set_path(options->run.record, value, error))
SETTER(set_picture, set_path(options->picture, value, error))
SETTER(set_host, set_path(options->run.host, value, error))
SETTER(set_bind, bindings_add(&options->bindings, value, error))

/* Of --seed and --daily the later wins, so that the command line overrules the config file. */
static bool set_seed(struct options *options, const char *value, struct error *error)
{
    options->run.has_seed = true;
    options->run.is_daily = false;
    return parse_number(value, 0, UINT64_MAX, &options->run.seed, error);
}

static bool set_relaxed(struct options *options, const char *value, struct error *error)
{
    options->run.has_speed = true;
    return set_switch(&options->run.is_relaxed, value, error);
}

static bool set_daily(struct options *options, const char *value, struct error *error)
{
    return set_switch(&options->run.is_daily, value, error);
}

static bool set_colours(struct options *options, const char *value, struct error *error)
{
    static const char *const names[] = {
        [COLOURS_AUTO] = "auto", [COLOURS_NONE] = "none", [COLOURS_8] = "8",
        [COLOURS_16] = "16",     [COLOURS_256] = "256",   [COLOURS_24BIT] = "24bit"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(value, names[i]) == 0) {
            options->colours = (enum colours)i;
            return true;
        }
    return error_set(error, "'%s' is not auto, 24bit, 256, 16, 8 or none", value);
}

static bool set_repeat(struct options *options, const char *value, struct error *error)
{
    enum { LONGEST_DELAY_MS = 2000, LONGEST_PERIOD_MS = 1000 };
    options->repeat = (struct repeat_setting){.is_off = strcasecmp(value, "off") == 0};
    if (options->repeat.is_off || strcasecmp(value, "auto") == 0)
        return true;
    char *end = NULL;
    long delay_ms = strtol(value, &end, 10);
    long period_ms = strtol(end + strspn(end, ",; \t"), &end, 10);
    if (*end || delay_ms < 1 || delay_ms > LONGEST_DELAY_MS || period_ms < 1 ||
        period_ms > LONGEST_PERIOD_MS)
        return error_set(
            error, "'%s' is not auto, off, or a delay and a period in milliseconds, as in 500,30",
            value);
    options->repeat =
        (struct repeat_setting){.delay = MILLISECONDS(delay_ms), .period = MILLISECONDS(period_ms)};
    return true;
}

static bool set_vehicle(struct options *options, const char *value, struct error *error)
{
    options->run.vehicle = vehicle_named(value);
    if (options->run.vehicle >= 0)
        return true;
    error_set(error, "'%s' is not a vehicle; there is %s", value, vehicles[0].name);
    for (int i = 1; i < vehicle_count; i++) {
        struct error start = *error;
        error_set(error, "%s%s%s", start.message, i + 1 < vehicle_count ? ", " : " and ",
                  vehicles[i].name);
    }
    return false;
}

static bool set_name(struct options *options, const char *value, struct error *error)
{
    return name_of_player(options->run.name, value) || error_set(error, "the name has no letters");
}

const struct option_entry option_entries[] = {
    {"seed", "N", "the same N gives the same hills and barrels", set_seed},
    {"daily", NULL, "today's seed (UTC), the same for everyone", set_daily},
    {"relaxed", NULL, "three quarters of the speed, scored apart", set_relaxed},
    {"vehicle", "NAME", "what to drive in hills", set_vehicle},
    {"colors", "MODE", "auto, 24bit, 256, 16, 8 or none", set_colours},
    {"ascii", NULL, "letters in place of block characters", set_ascii},
    {"fps", "N", "at most N pictures a second", set_fps},
    {"scale", "N", "stage pixels to one screen pixel, 1 to 16", set_scale},
    {"bind", "ACTION=KEY", "give an action a key, as in jump=z", set_bind},
    {"repeat", "MODE", "your keys' repeats: auto, off or DELAY,PERIOD", set_repeat},
    {"name", "NAME", "your name in the scores", set_name},
    {"record", "FILE", "also write the replay to FILE", set_record},
    {"keep", "MB", "keep up to this many megabytes of replays", set_keep},
    {"all", NULL, "with scores: every score, tab-separated", set_all},
    {"verify", NULL, "with replay: run it again, and print its score", set_verify},
    {"probes", NULL, "mark the collision probes, and show x and y", set_probes},
    {"watch", NULL, "reload the stage whenever it is saved", set_reload},
    {"picture", "FILE", "with check: draw what was read, as a PNG", set_picture},
    {"host", "DIR", "serve guests, with all their data in DIR", set_host},
    {"idle", "SECONDS", "with --host: let idle guests go after this", set_idle},
    {"help", NULL, "show this help", set_help},
    {"version", NULL, "show the version", set_version},
};
const int option_entry_count = COUNT_OF(option_entries);

struct options options_default(void)
{
    return (struct options){.fps = TICKS_PER_SECOND,
                            .idle_seconds = USUAL_IDLE_SECONDS,
                            .bindings = bindings_default()};
}

static bool refuse(int code, const char *word, struct error *error)
{
    if (optopt >= FIRST_CODE) {
        const struct option_entry *entry = &option_entries[optopt - FIRST_CODE];
        return code == ':' ? error_set(error, "--%s needs a value, as in --%s %s", entry->name,
                                       entry->name, entry->argument)
                           : error_set(error, "--%s takes no value", entry->name);
    }
    return optopt ? error_set(error, "unknown option '-%c'; see tumbledown --help", optopt)
                  : error_set(error, "unknown option '%s'; see tumbledown --help", word);
}

bool options_parse(struct options *options, int argc, char **argv, int *first_word,
                   struct error *error)
{
    struct option table[COUNT_OF(option_entries) + 1] = {0};
    for (int i = 0; i < option_entry_count; i++)
        table[i] = (struct option){option_entries[i].name,
                                   option_entries[i].argument ? required_argument : no_argument,
                                   NULL, FIRST_CODE + i};
    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        options->wants_help |= code == 'h';
        if (code == '?' || code == ':')
            return refuse(code, argv[optind - 1], error);
        if (code >= FIRST_CODE && !option_entries[code - FIRST_CODE].set(options, optarg, error)) {
            struct error cause = *error;
            return error_set(error, "--%s: %s", option_entries[code - FIRST_CODE].name,
                             cause.message);
        }
    }
    *first_word = optind;
    return true;
}

void options_print_help(FILE *stream)
{
    for (const struct option_entry *entry = option_entries;
         entry < option_entries + option_entry_count; entry++)
        fprintf(stream, "  --%s %-*s %s\n", entry->name, 22 - (int)strlen(entry->name),
                entry->argument ? entry->argument : "", entry->help);
}

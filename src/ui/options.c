#include "ui/options.h"

#include "base/memory.h"
#include "game/vehicles.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_SCALE = 16, MOST_SECONDS = 86400, MOST_INPUT_BYTES = 1 << 30, FIRST_CODE = 256 };

static const struct guest_limits USUAL_LIMITS = {.guests = 200,
                                                 .of_address = 10,
                                                 .login_seconds = 20,
                                                 .idle_seconds = 300,
                                                 .input_bytes = 4096,
                                                 .cpu_percent = 7,
                                                 .window = {400, 120}};
static const struct point LEAST_WINDOW = {80, 24}, MOST_WINDOW = {1000, 500};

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
SETTER(set_idle, set_int(&options->limits.idle_seconds, value, MOST_SECONDS, error))
SETTER(set_login, set_int(&options->limits.login_seconds, value, MOST_SECONDS, error))
SETTER(set_guests, set_int(&options->limits.guests, value, PRESENCE_MOST_GUESTS, error))
SETTER(set_of_address, set_int(&options->limits.of_address, value, PRESENCE_MOST_GUESTS, error))
SETTER(set_input, set_int(&options->limits.input_bytes, value, MOST_INPUT_BYTES, error))
SETTER(set_cpu, set_int(&options->limits.cpu_percent, value, 100, error))
SETTER(set_listen, set_path(options->listen, value, error))
SETTER(set_user, set_path(options->user, value, error))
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

static bool set_window(struct options *options, const char *value, struct error *error)
{
    char *end = NULL;
    long columns = strtol(value, &end, 10);
    long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || columns < LEAST_WINDOW.x || rows < LEAST_WINDOW.y || columns > MOST_WINDOW.x ||
        rows > MOST_WINDOW.y)
        return error_set(error, "'%s' is not a size from %dx%d to %dx%d", value, LEAST_WINDOW.x,
                         LEAST_WINDOW.y, MOST_WINDOW.x, MOST_WINDOW.y);
    options->limits.window = (struct point){(int)columns, (int)rows};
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
    {"seed", "N", "the same N gives the same hills and barrels", set_seed, OPTION_ANYONES},
    {"daily", NULL, "today's seed (UTC), the same for everyone", set_daily, OPTION_ANYONES},
    {"relaxed", NULL, "three quarters of the speed, scored apart", set_relaxed, OPTION_ANYONES},
    {"vehicle", "NAME", "what to drive in hills", set_vehicle, OPTION_ANYONES},
    {"colors", "MODE", "auto, 24bit, 256, 16, 8 or none", set_colours, OPTION_ANYONES},
    {"ascii", NULL, "letters in place of block characters", set_ascii, OPTION_ANYONES},
    {"fps", "N", "at most N pictures a second", set_fps, OPTION_ANYONES},
    {"scale", "N", "stage pixels to one screen pixel, 1 to 16", set_scale, OPTION_ANYONES},
    {"bind", "ACTION=KEY", "give an action a key, as in jump=z", set_bind, OPTION_ANYONES},
    {"repeat", "MODE", "your keys' repeats: auto, off or DELAY,PERIOD", set_repeat, OPTION_ANYONES},
    {"probes", NULL, "mark the collision probes, and show x and y", set_probes, OPTION_ANYONES},
    {"name", "NAME", "your name in the scores", set_name, OPTION_OWNERS},
    {"record", "FILE", "also write the replay to FILE", set_record, OPTION_OWNERS},
    {"keep", "MB", "keep up to this many megabytes of replays", set_keep, OPTION_OWNERS},
    {"all", NULL, "with scores: every score, tab-separated", set_all, OPTION_OWNERS},
    {"verify", NULL, "with replay: run it again, and print its score", set_verify, OPTION_OWNERS},
    {"watch", NULL, "reload the stage whenever it is saved", set_reload, OPTION_OWNERS},
    {"picture", "FILE", "with check: draw what was read, as a PNG", set_picture, OPTION_OWNERS},
    {"host", "DIR", "be one guest's game, in the arcade at DIR", set_host, OPTION_OWNERS},
    {"listen", "ADDRESS:PORT", "with serve: in place of 127.0.0.1:2222", set_listen, OPTION_OWNERS},
    {"user", "NAME", "with serve, as root: run as this user", set_user, OPTION_OWNERS},
    {"guests", "N", "let in at most N guests at once", set_guests, OPTION_OWNERS},
    {"per-address", "N", "and at most N from one address", set_of_address, OPTION_OWNERS},
    {"login", "SECONDS", "with serve: the time to log in", set_login, OPTION_OWNERS},
    {"idle", "SECONDS", "let idle guests go after this", set_idle, OPTION_OWNERS},
    {"input", "BYTES", "and those who send more than this a second", set_input, OPTION_OWNERS},
    {"window", "COLUMNSxROWS", "draw at most this much for a guest", set_window, OPTION_OWNERS},
    {"cpu", "PERCENT", "give a guest at most this much of a core", set_cpu, OPTION_OWNERS},
    {"help", NULL, "show this help", set_help, OPTION_ANYONES},
    {"version", NULL, "show the version", set_version, OPTION_ANYONES},
};
const int option_entry_count = COUNT_OF(option_entries);

struct options options_default(void)
{
    return (struct options){
        .fps = TICKS_PER_SECOND, .limits = USUAL_LIMITS, .bindings = bindings_default()};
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

static bool take(struct options *options, const struct option_entry *entry, struct error *error)
{
    struct error cause;
    if (options->is_guests && entry->scope != OPTION_ANYONES)
        return error_set(error, "--%s is not for guests; see --help", entry->name);
    return entry->set(options, optarg, &cause) ||
           error_set(error, "--%s: %s", entry->name, cause.message);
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
        if (code >= FIRST_CODE && !take(options, &option_entries[code - FIRST_CODE], error))
            return false;
    }
    *first_word = optind;
    return true;
}

void options_print_help(FILE *stream, bool is_for_guest)
{
    for (const struct option_entry *entry = option_entries;
         entry < option_entries + option_entry_count; entry++)
        if (!is_for_guest || entry->scope == OPTION_ANYONES)
            fprintf(stream, "  --%s %-*s %s\n", entry->name, 22 - (int)strlen(entry->name),
                    entry->argument ? entry->argument : "", entry->help);
}

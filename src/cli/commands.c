#include "cli/commands.h"

#include "base/memory.h"
#include "cli/operator.h"
#include "cli/painter.h"
#include "cli/reports.h"
#include "cli/visits.h"
#include "run/unfinished.h"

#include <stdlib.h>
#include <string.h>

/* The command is the game's name. */
static enum exit_status run_game(const struct invocation *call)
{
    return visits_play(call, games_named(call->name), call->count ? call->words[0] : NULL, false);
}

static enum exit_status run_demo(const struct invocation *call)
{
    enum game_kind game = games_named(call->words[0]);
    if (game == GAME_COUNT)
        return command_misuse("demo takes girders or hills, not '%s'", call->words[0]);
    return visits_play(call, game, call->count > 1 ? call->words[1] : NULL, true);
}

static enum exit_status run_new(const struct invocation *call)
{
    enum game_kind game = games_named(call->words[0]);
    if (game == GAME_COUNT)
        return command_misuse("new takes girders or hills, not '%s'", call->words[0]);
    return painter_new(game, call->words[1]);
}

static enum exit_status run_replay(const struct invocation *call)
{
    struct error error;
    if (!call->count && records_exist(&call->context->records))
        run_context_recognise(call->context);
    char *path = call->count ? memory_format("%s", call->words[0])
                             : unfinished_latest_replay(&call->context->records, &error);
    if (!path)
        return command_end(&error, EXIT_FAILED);
    enum exit_status status =
        call->options->verifies ? reports_verify(path) : visits_replay(call, path);
    free(path);
    return status;
}

static enum exit_status run_scores(const struct invocation *call)
{
    if (call->count && call->options->is_guests)
        return command_misuse("usage: scores");
    return (call->count ? operator_scores : reports_scores)(call);
}

static enum exit_status run_help(const struct invocation *call)
{
    struct options options = *call->options;
    options.wants_help = true;
    commands_print_if_asked(&options, call->out);
    return EXIT_OK;
}

const struct command commands[] = {
    {"girders", "[STAGE|FOLDER]", "play the campaign, one stage, or a folder of stages", 0, 1,
     run_game, OPTION_ANYONES},
    {"hills", "[COURSE]", "drive endless hills, or a painted course", 0, 1, run_game,
     OPTION_ANYONES},
    {"race", "[ROOM]", "race other guests, ghosts and autopilots", 0, INT_MAX, visits_race,
     OPTION_ANYONES},
    {"watch", "NAME", "in an arcade: watch a guest play", 1, INT_MAX, visits_watch, OPTION_ANYONES},
    {"resume", "", "go on with an unfinished run", 0, 0, visits_resume, OPTION_ANYONES},
    {"demo", "girders|hills [STAGE]", "watch the autopilot, until a key is pressed", 1, 2, run_demo,
     OPTION_ANYONES},
    {"scores", "", "list the best scores", 0, 3, run_scores, OPTION_ANYONES},
    {"replay", "[FILE]", "play a replay, by default the latest", 0, 1, run_replay, OPTION_OWNERS},
    {"check", "STAGE...", "say whether each stage can be won", 1, INT_MAX, painter_check,
     OPTION_OWNERS},
    {"new", "girders|hills FILE.png", "write a small stage to start painting from", 2, 2, run_new,
     OPTION_OWNERS},
    {"stages", "", "list the stages and courses", 0, 0, reports_stages, OPTION_OWNERS},
    {"serve", "DIR", "open an arcade, which guests reach by ssh", 1, 1, operator_serve,
     OPTION_OWNERS},
    {"players", "[ACTION NAME]", "with --host: list, rename, release or remove guests", 0, 3,
     operator_players, OPTION_OWNERS},
    {"help", "", "show this help", 0, 0, run_help, OPTION_ANYONES},
};
const int command_count = COUNT_OF(commands);

static bool is_open_to(const struct command *command, const struct options *options)
{
    return command->scope == OPTION_ANYONES || !options->is_guests;
}

enum exit_status commands_run(struct invocation call)
{
    const struct options *options = call.options;
    const char *name = call.count ? call.words[0] : "";
    if (options->verifies && strcmp(name, "replay") != 0)
        return command_misuse("--verify goes with replay, as in: tumbledown replay --verify FILE");
    if (options->lists_all && (strcmp(name, "scores") != 0 || call.count > 1))
        return command_misuse("--all goes with scores, as in: tumbledown scores --all");
    if ((options->listen[0] || options->user[0]) && strcmp(name, "serve") != 0)
        return command_misuse("--listen and --user go with serve, as in: tumbledown serve DIR");
    if (options->picture[0] && strcmp(name, "check") != 0)
        return command_misuse(
            "--picture goes with check, as in: tumbledown check --picture OUT.png STAGE");
    if (options->run.host[0] && options->run.record[0])
        return command_misuse(
            "--record cannot go with --host, whose guests write only in its folder");
    if (call.count == 0)
        return options->reloads ? visits_play(&call, GAME_OF_PACKS, NULL, false)
                                : visits_title(&call);
    call.name = name;
    call.count--;
    call.words++;
    for (const struct command *command = commands; command < commands + command_count; command++) {
        if (strcmp(name, command->name) != 0 || !is_open_to(command, options))
            continue;
        if (call.count < command->least_words || call.count > command->most_words)
            return command_misuse("usage: tumbledown %s %s", command->name, command->arguments);
        return command->run(&call);
    }
    return command_misuse("unknown command '%s'; see %s", name,
                          options->is_guests ? "the command `help`" : "tumbledown --help");
}

static void print_help(const struct options *options, FILE *stream)
{
    fprintf(stream,
            "Usage: %s [OPTION]... [COMMAND]\n"
            "Two action games for the terminal. With no command, shows the menu.\n\nCommands:\n",
            options->is_guests ? "ssh -t NAME@HOST --" : "tumbledown");
    for (const struct command *command = commands; command < commands + command_count; command++)
        if (is_open_to(command, options))
            fprintf(stream, "  %s %-*s %s\n", command->name, 26 - (int)strlen(command->name),
                    command->arguments, command->help);
    fputs("\nOptions:\n", stream);
    options_print_help(stream, options->is_guests);
    fputs("\nKeys: arrows, WASD or hjkl move; Space jumps or gives gas; p pauses; ? helps;\n"
          "q quits. See tumbledown(6) for more.\n",
          stream);
}

bool commands_print_if_asked(const struct options *options, FILE *stream)
{
    if (options->wants_help)
        print_help(options, stream);
    else if (options->wants_version)
        fputs("tumbledown " PACKAGE_VERSION "\n", stream);
    return options->wants_help || options->wants_version;
}

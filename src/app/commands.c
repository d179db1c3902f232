#include "app/commands.h"

#include "app/pages.h"
#include "app/painter.h"
#include "app/reports.h"
#include "app/watch.h"
#include "base/memory.h"
#include "term/tty.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 1, 2))) static enum exit_status misuse(const char *format, ...)
{
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return context_fail(&error, EXIT_USAGE);
}

static bool load_outing(const struct stage_entry *entry, struct outing *outing, struct error *error)
{
    if (entry->is_pack && outing->game == GAME_GIRDERS)
        return (outing->pack = pack_open(entry, error)) != NULL;
    outing->stage = catalogue_load(entry, NULL, error);
    if (!outing->stage || outing->stage->game == outing->game)
        return outing->stage != NULL;
    error_set(error, outing->game == GAME_GIRDERS
                         ? "no girders: it is a course, for `tumbledown hills`"
                         : "it has girders, so it is a stage for `tumbledown girders`");
    stage_delete(outing->stage);
    return error_about(error, entry->path);
}

/* `stage_name` may be NULL. A session that has no page prints its farewell and fails. */
static enum exit_status play(struct context *context, enum game_kind game, const char *stage_name,
                             bool is_demo)
{
    const struct options *options = &context->options;
    struct stage_entry entry =
        stage_name ? catalogue_find(&context->catalogue, stage_name) : (struct stage_entry){0};
    bool watches =
        options->watches && stage_name && entry.origin == STAGE_ON_DISK && !entry.is_pack;
    if (options->watches && !watches)
        return misuse("--watch needs a stage's file, as in: tumbledown girders --watch mine.png");
    /* A bad stage is reported before a missing terminal, but without one no file is touched. */
    bool is_kept = !watches && tty_is_there();
    struct outing outing = {game,
                            !is_kept  ? RUN_UNKEPT
                            : is_demo ? RUN_FOR_DEMO
                                      : RUN_FOR_SCORE,
                            options->is_daily, NULL, NULL};
    struct session *session = session_make(context);
    struct error *error = &session->farewell;
    if (watches)
        watch_start(session, entry, is_demo);
    else if (archive_check_record(context, error) &&
             (!stage_name || load_outing(&entry, &outing, error)) &&
             !(is_demo ? demo_start : play_start)(session, outing, error) && stage_name)
        error_about(error, entry.path);
    return session_run(session);
}

static enum exit_status run_girders(struct context *context, int count, char **words)
{
    return play(context, GAME_GIRDERS, count ? words[0] : NULL, false);
}

static enum exit_status run_hills(struct context *context, int count, char **words)
{
    return play(context, GAME_HILLS, count ? words[0] : NULL, false);
}

/* GAME_COUNT for any other word. */
static enum game_kind game_named(const char *word)
{
    int game = 0;
    while (game < GAME_COUNT && strcmp(word, legend_game_name((enum game_kind)game)) != 0)
        game++;
    return (enum game_kind)game;
}

static enum exit_status run_demo(struct context *context, int count, char **words)
{
    if (game_named(words[0]) == GAME_COUNT)
        return misuse("demo takes girders or hills, not '%s'", words[0]);
    return play(context, game_named(words[0]), count > 1 ? words[1] : NULL, true);
}

static enum exit_status run_new(struct context *context, int count, char **words)
{
    (void)context;
    (void)count;
    if (game_named(words[0]) == GAME_COUNT)
        return misuse("new takes girders or hills, not '%s'", words[0]);
    return painter_new(game_named(words[0]), words[1]);
}

static enum exit_status run_replay(struct context *context, int count, char **words)
{
    struct error error;
    char *path = count ? memory_format("%s", words[0]) : context_latest_replay(context, &error);
    enum exit_status status = EXIT_OK;
    if (!path) {
        status = context_fail(&error, EXIT_FAILED);
    } else if (context->options.verifies) {
        status = reports_verify(path);
    } else {
        struct session *session = session_make(context);
        theatre_open(session, path, false, &session->farewell);
        status = session_run(session);
    }
    free(path);
    return status;
}

static enum exit_status run_resume_command(struct context *context, int count, char **words)
{
    (void)count;
    (void)words;
    struct session *session = session_make(context);
    struct error error;
    if (!archive_check_record(context, &error) || !play_resume(session, &error))
        session->farewell = error;
    return session_run(session);
}

static enum exit_status run_title(struct context *context)
{
    struct session *session = session_make(context);
    if (!context->options.name[0])
        greeting_open(session);
    else if (archive_check_record(context, &session->farewell))
        title_open(session, 0);
    return session_run(session);
}

const struct command commands[] = {
    {"girders", "[STAGE|FOLDER]", "play the campaign, one stage, or a folder of stages", 0, 1,
     run_girders},
    {"hills", "[COURSE]", "drive endless hills, or a painted course", 0, 1, run_hills},
    {"demo", "girders|hills [STAGE]", "watch the autopilot, until a key is pressed", 1, 2,
     run_demo},
    {"check", "STAGE...", "say whether each stage can be won", 1, INT_MAX, painter_check},
    {"new", "girders|hills FILE.png", "write a small stage to start painting from", 2, 2, run_new},
    {"stages", "", "list the stages and courses", 0, 0, reports_stages},
    {"scores", "", "list the best scores", 0, 0, reports_scores},
    {"replay", "[FILE]", "play a replay, by default the latest", 0, 1, run_replay},
    {"resume", "", "go on with an unfinished run", 0, 0, run_resume_command},
};
const int command_count = COUNT_OF(commands);

enum exit_status commands_run(struct context *context, int count, char **words)
{
    const struct options *options = &context->options;
    if (options->verifies && (count == 0 || strcmp(words[0], "replay") != 0))
        return misuse("--verify goes with replay, as in: tumbledown replay --verify FILE");
    if (options->picture[0] && (count == 0 || strcmp(words[0], "check") != 0))
        return misuse("--picture goes with check, as in: tumbledown check --picture OUT.png STAGE");
    if (context_is_host(context) && options->record[0])
        return misuse("--record cannot go with --host, whose guests write only in its folder");
    if (count == 0)
        return options->watches ? run_girders(context, 0, words) : run_title(context);
    for (const struct command *command = commands; command < commands + command_count; command++) {
        if (strcmp(words[0], command->name) != 0)
            continue;
        if (count - 1 < command->least_words || count - 1 > command->most_words)
            return misuse("usage: tumbledown %s %s", command->name, command->arguments);
        return command->run(context, count - 1, words + 1);
    }
    return misuse("unknown command '%s'; see tumbledown --help", words[0]);
}

void commands_print_help(FILE *stream)
{
    fputs("Usage: tumbledown [OPTION]... [COMMAND]\n"
          "Two action games for the terminal. With no command, shows the menu.\n\nCommands:\n",
          stream);
    for (const struct command *command = commands; command < commands + command_count; command++)
        fprintf(stream, "  %s %-*s %s\n", command->name, 26 - (int)strlen(command->name),
                command->arguments, command->help);
    fputs("\nOptions:\n", stream);
    options_print_help(stream);
    fputs("\nKeys: arrows, WASD or hjkl move; Space jumps or gives gas; p pauses; ? helps;\n"
          "q quits. See tumbledown(6) for more.\n",
          stream);
}

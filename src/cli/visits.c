#include "cli/visits.h"

#include "term/tty.h"
#include "ui/loop.h"
#include "ui/pages/pages.h"

#include <string.h>

/* With `has_title`, the menu is there when the first page closes. False for a guest who is past a
 * limit, or a --record file that may not be written. */
static bool begin(const struct invocation *call, bool has_title, struct session **session,
                  struct error *error)
{
    struct run_context *context = call->context;
    const struct guest_limits *limits = &call->options->limits;
    *session = session_make(call->options, context);
    if (has_title)
        title_open(*session);
    return saver_check_record(context, error) &&
           (!run_context_is_host(context) || !tty_is_there() ||
            presence_arrive(&context->presence, context->data_folder, context->origin,
                            limits->guests, limits->of_address, error));
}

/* Runs the session if its first page opened, and otherwise prints why not. */
static enum exit_status visit(const struct invocation *call, struct session *session, bool is_open,
                              struct error *error)
{
    struct records *records = &call->context->records;
    bool has_run = is_open && loop_run(session, error);
    struct error at_exit;
    if (!has_run)
        notice_hide_secret(&session->notice, error->message);
    if (call->tally)
        *call->tally = session->tally;
    session_delete(session, &at_exit);
    if (!has_run || at_exit.message[0])
        error_print(has_run ? &at_exit : error);
    if (!records_finish(records, &at_exit))
        error_print(&at_exit);
    if (has_run && records->player.ticket[0] && !call->context->key && !records->is_removed)
        fprintf(call->out, "To come back as %s, give the ticket %s\n", records->player.name,
                records->player.ticket);
    fflush(call->out);
    tty_obey_signal();
    return has_run ? EXIT_OK : EXIT_FAILED;
}

/* Without a terminal the visit will fail, so nobody is asked for a name or given one. */
static bool greet(struct session *session, struct wish wish, struct error *error)
{
    return !tty_is_there() || greeting_then(session, wish, error);
}

static bool load(struct run_request *request, const struct stage_entry *entry, struct error *error)
{
    enum game_kind wanted = request->game;
    if (!request_load(request, entry, error))
        return false;
    if (request->game == wanted)
        return true;
    error_set(error, "%s for `tumbledown %s`",
              request->pack ? "a folder of stages is a pack," : games[request->game].sign,
              games[request->game].name);
    request_free(request);
    return error_about(error, entry->path);
}

struct play_wish {
    struct run_request request;
    const char *path; /* of its stage, or NULL */
    bool is_taken;
};

static bool open_play(struct session *session, void *context, struct error *error)
{
    struct play_wish *wish = context;
    wish->is_taken = true;
    return (wish->request.purpose == RUN_FOR_DEMO ? demo_open : play_open)(session, wish->request,
                                                                           error) ||
           (wish->path && error_about(error, wish->path));
}

/* A bad stage is reported before a missing terminal, but without one no file is touched. */
static enum exit_status play(const struct invocation *call, enum game_kind game,
                             const struct stage_entry *entry, bool is_demo)
{
    struct error error;
    struct session *session = NULL;
    enum run_purpose purpose = !tty_is_there() ? RUN_UNKEPT
                               : is_demo       ? RUN_FOR_DEMO
                                               : RUN_FOR_SCORE;
    struct play_wish wish = {request_for(call->context, game, purpose), entry ? entry->path : NULL,
                             false};
    if (!begin(call, !is_demo, &session, &error) || (entry && !load(&wish.request, entry, &error)))
        return visit(call, session, false, &error);
    bool is_open = purpose == RUN_FOR_SCORE
                       ? greet(session, (struct wish){open_play, &wish}, &error)
                       : open_play(session, &wish, &error);
    enum exit_status status = visit(call, session, is_open, &error);
    if (!wish.is_taken)
        request_free(&wish.request);
    return status;
}

static enum exit_status reload(const struct invocation *call, const struct stage_entry *entry,
                               bool is_demo)
{
    struct error error;
    struct session *session = NULL;
    if (!entry || entry->origin != STAGE_ON_DISK || entry->is_pack)
        return command_misuse(
            "--watch needs a stage's file, as in: tumbledown girders --watch mine.png");
    bool is_open = begin(call, !is_demo, &session, &error);
    reload_open(session, *entry, is_demo);
    return visit(call, session, is_open, &error);
}

/* What a guest gives is only ever a name in the catalogue, and never a path. */
enum exit_status visits_play(const struct invocation *call, enum game_kind game,
                             const char *stage_name, bool is_demo)
{
    const struct catalogue *catalogue = &call->context->catalogue;
    struct stage_entry found;
    const struct stage_entry *entry = NULL;
    if (stage_name && !call->options->is_guests) {
        found = catalogue_find(catalogue, stage_name);
        entry = &found;
    } else if (stage_name && !(entry = catalogue_named(catalogue, stage_name))) {
        return command_misuse("no stage here is called '%s'; the menu lists them", stage_name);
    }
    return call->options->reloads ? reload(call, entry, is_demo) : play(call, game, entry, is_demo);
}

enum exit_status visits_replay(const struct invocation *call, const char *path)
{
    struct error error;
    struct session *session = session_make(call->options, call->context);
    session->notice.secret = NULL; /* this is no guest's command */
    return visit(call, session, replay_page_open(session, path, NULL, &error), &error);
}

static bool open_resumed(struct session *session, void *context, struct error *error)
{
    (void)context;
    return play_resume(session, NULL, error);
}

enum exit_status visits_resume(const struct invocation *call)
{
    struct error error;
    struct session *session = NULL;
    bool is_open = begin(call, true, &session, &error) &&
                   (run_context_is_host(call->context)
                        ? greet(session, (struct wish){open_resumed, NULL}, &error)
                        : open_resumed(session, NULL, &error));
    return visit(call, session, is_open, &error);
}

/* A name may have spaces, and come as several words. */
static void join_name(char name[NAME_CAPACITY], const struct invocation *call)
{
    char words[2 * NAME_CAPACITY] = "";
    for (int i = 0; i < call->count; i++) {
        size_t length = strlen(words);
        snprintf(words + length, sizeof words - length, "%s ", call->words[i]);
    }
    name_of_player(name, words);
}

static bool open_race(struct session *session, void *room, struct error *error)
{
    return race_open(session, room, error);
}

enum exit_status visits_race(const struct invocation *call)
{
    char room[NAME_CAPACITY];
    struct error error;
    struct session *session = NULL;
    join_name(room, call);
    bool is_open = begin(call, true, &session, &error) &&
                   greet(session, (struct wish){open_race, room}, &error);
    return visit(call, session, is_open, &error);
}

enum exit_status visits_watch(const struct invocation *call)
{
    char name[NAME_CAPACITY];
    struct error error;
    struct session *session = NULL;
    if (!run_context_is_host(call->context))
        return command_misuse("watch is for an arcade, as in: tumbledown watch NAME --host DIR");
    join_name(name, call);
    bool is_open = begin(call, false, &session, &error) &&
                   (!tty_is_there() || watch_open(session, name, &error));
    return visit(call, session, is_open, &error);
}

enum exit_status visits_title(const struct invocation *call)
{
    struct error error;
    struct session *session = NULL;
    bool is_open = begin(call, true, &session, &error) && greet(session, (struct wish){0}, &error);
    return visit(call, session, is_open, &error);
}

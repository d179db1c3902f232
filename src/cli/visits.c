#include "cli/visits.h"

#include "run/guest.h"
#include "term/tty.h"
#include "ui/loop.h"
#include "ui/pages/pages.h"

#include <stdlib.h>

/* With `has_title`, the menu is there when the first page closes. */
static struct session *begin(const struct invocation *call, bool has_title)
{
    struct session *session = session_make(call->options, call->context);
    if (run_context_is_host(call->context))
        call->context->key = guest_read_key(getenv("SSH_USER_AUTH"));
    if (has_title)
        title_open(session);
    return session;
}

/* Runs the session if its first page opened, and otherwise prints why not. */
static enum exit_status visit(struct session *session, bool is_open, struct error *error)
{
    struct run_context *context = session->context;
    bool has_run = is_open && loop_run(session, error);
    struct error at_exit;
    session_delete(session, &at_exit);
    if (!has_run || at_exit.message[0])
        error_print(has_run ? &at_exit : error);
    if (!records_finish(&context->records, &at_exit))
        error_print(&at_exit);
    if (has_run && context->records.player.ticket[0] && !context->key)
        printf("To come back as %s, give the ticket %s\n", context->records.player.name,
               context->records.player.ticket);
    fflush(stdout);
    tty_obey_signal();
    return has_run ? EXIT_OK : EXIT_FAILED;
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
    return play_open(session, wish->request, error) ||
           (wish->path && error_about(error, wish->path));
}

static bool open_resumed(struct session *session, void *context, struct error *error)
{
    (void)context;
    return play_resume(session, NULL, error);
}

enum exit_status visits_play(const struct invocation *call, enum game_kind game,
                             const char *stage_name, bool is_demo)
{
    struct error error;
    struct stage_entry entry = stage_name ? catalogue_find(&call->context->catalogue, stage_name)
                                          : (struct stage_entry){0};
    bool reloads = call->options->reloads;
    if (reloads && (!stage_name || entry.origin != STAGE_ON_DISK || entry.is_pack)) {
        error_set(&error,
                  "--watch needs a stage's file, as in: tumbledown girders --watch mine.png");
        return command_end(&error, EXIT_USAGE);
    }
    struct session *session = begin(call, !is_demo);
    if (reloads) {
        reload_open(session, entry, is_demo);
        return visit(session, true, &error);
    }
    /* A bad stage is reported before a missing terminal, but without one no file is touched. */
    struct run_request request = request_for(call->context, game,
                                             !tty_is_there() ? RUN_UNKEPT
                                             : is_demo       ? RUN_FOR_DEMO
                                                             : RUN_FOR_SCORE);
    if (!saver_check_record(call->context, &error) ||
        (stage_name && !load(&request, &entry, &error)))
        return visit(session, false, &error);
    if (is_demo) {
        bool is_open =
            demo_open(session, request, &error) || (stage_name && error_about(&error, entry.path));
        return visit(session, is_open, &error);
    }
    struct play_wish wish = {request, entry.path, false};
    bool is_open = request.purpose == RUN_UNKEPT
                       ? open_play(session, &wish, &error)
                       : greeting_then(session, (struct wish){open_play, &wish}, &error);
    enum exit_status status = visit(session, is_open, &error);
    if (!wish.is_taken)
        request_free(&wish.request);
    return status;
}

enum exit_status visits_replay(const struct invocation *call, const char *path)
{
    struct error error;
    struct session *session = begin(call, false);
    return visit(session, replay_page_open(session, path, NULL, &error), &error);
}

enum exit_status visits_resume(const struct invocation *call)
{
    struct error error;
    struct session *session = begin(call, true);
    bool is_open = saver_check_record(call->context, &error) &&
                   (run_context_is_host(call->context)
                        ? greeting_then(session, (struct wish){open_resumed, NULL}, &error)
                        : open_resumed(session, NULL, &error));
    return visit(session, is_open, &error);
}

enum exit_status visits_title(const struct invocation *call)
{
    struct error error;
    struct session *session = begin(call, true);
    bool is_open = saver_check_record(call->context, &error) &&
                   (!tty_is_there() || greeting_then(session, (struct wish){0}, &error));
    return visit(session, is_open, &error);
}

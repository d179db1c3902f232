#include "app/watch.h"

#include "app/pages.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

/* Looking works where notification does not: on network folders, and with editors that rename. */
static const micros_t LOOK_EVERY = MILLISECONDS(100);

static void on_key(struct session *session, struct key key)
{
    (void)session;
    (void)key;
}

static void draw_blank(struct session *session)
{
    struct picture *picture = &session->picture;
    struct panel panel = {0};
    picture_fill(picture, (struct box){0, 0, picture->columns, 2 * picture->rows}, INK_BLACK);
    panel_add_centred(&panel, INK_ACCENT, "WAITING FOR A STAGE");
    panel_add_centred(&panel, INK_TEXT, "Paint and save; q quits.");
    panel_draw(&panel, picture, (struct box){0, 0, picture->columns, picture->rows}, PANEL_HIGH);
}

static const struct page blank_page = {on_key, NULL, NULL, NULL, draw_blank, false};

static bool play(struct session *session, struct stage *stage, struct error *error)
{
    struct outing outing = {.game = stage->game, .purpose = RUN_UNKEPT, .stage = stage};
    if (session->page != &blank_page)
        return run_swap_stage(&session->run, stage, error);
    return (session->watch.is_demo ? demo_start : play_start)(session, outing, error);
}

static void reload(struct session *session)
{
    struct watch *watch = &session->watch;
    struct error error;
    sources_free(&watch->sources);
    struct stage *stage = catalogue_load(&watch->entry, &watch->sources, &error);
    bool is_playing =
        stage && (play(session, stage, &error) || error_about(&error, watch->entry.path));
    if (is_playing) {
        const struct game *game = session->run.leg.game;
        verdict_free(&watch->verdict);
        game->type->judge(game, &watch->verdict);
        error_set(&error, "%s: %s", verdict_word(watch->verdict.ruling), watch->verdict.summary);
    }
    session_notify(session, &error);
    session->notice_is_good = is_playing && watch->verdict.ruling == RULING_OK;
    session->notice_until = CLOCK_NEVER;
}

void watch_start(struct session *session, struct stage_entry entry, bool is_demo)
{
    session->watch = (struct watch){.entry = entry, .is_demo = is_demo, .stamp = 1};
    session_show(session, &blank_page);
}

void watch_stop(struct session *session)
{
    sources_free(&session->watch.sources);
    verdict_free(&session->watch.verdict);
    session->notice.message[0] = session->watch.entry.path ? '\0' : session->notice.message[0];
    session->watch = (struct watch){0};
}

micros_t watch_look(struct session *session)
{
    struct watch *watch = &session->watch;
    if (!watch->entry.path)
        return CLOCK_NEVER;
    if (session->now >= watch->next_look) {
        uint64_t stamp = stage_file_stamp(watch->entry.path, &watch->sources);
        if (stamp != watch->stamp)
            reload(session);
        watch->stamp = stamp;
        watch->next_look = session->now + LOOK_EVERY;
    }
    return watch->next_look;
}

/* The page on which a person plays. */
#include "app/cards.h"
#include "app/help.h"
#include "app/pages.h"
#include "app/run_view.h"
#include "draw/status_bar.h"

enum { CARD_TICKS = 75, COUNT_FROM = 3, TICKS_PER_COUNT = 24 };

static void set_mode(struct session *session, enum play_mode mode)
{
    session->play.mode = mode;
    session->is_changed = true;
    if (mode != PLAY_RUNNING || !session->play.must_count)
        controls_let_go(&session->controls, false);
    if (mode != PLAY_RUNNING)
        recorder_flush(&session->run.archive.recorder);
}

static void go_on(struct session *session)
{
    session->play.count_ticks = COUNT_FROM * TICKS_PER_COUNT;
    set_mode(session,
             session->play.must_count && !session->run.is_over ? PLAY_COUNTING : PLAY_RUNNING);
}

static void restart(struct session *session)
{
    struct error error;
    if (session->run.header.board.game == GAME_HILLS)
        session->best_px = max_int(session->best_px, session->run.scene.status.distance_px);
    if (!run_restart(&session->run, &error))
        session_notify(session, &error);
    session->play.must_count = false;
    set_mode(session, PLAY_RUNNING);
}

static bool is_ending(const struct run *run)
{
    return run->is_over ||
           (run->scene.status.phase == PHASE_LOSING && run->scene.status.lives == 0);
}

static void on_key(struct session *session, struct key key)
{
    enum play_mode mode = session->play.mode;
    bool is_moving = mode == PLAY_RUNNING || mode == PLAY_COUNTING;
    bool is_enter = key.event.key == SPECIAL_ENTER && !key.actions;
    bool may_leave = mode == PLAY_PAUSED || is_ending(&session->run);
    if (key.event.kind == EVENT_REPEAT)
        return;
    if (key_is(key, ACTION_HELP) && mode != PLAY_HELP)
        set_mode(session, PLAY_HELP);
    else if (key_is(key, ACTION_MAP) && mode != PLAY_MAP)
        set_mode(session, PLAY_MAP);
    else if (may_leave && (key_is(key, ACTION_RESTART) || (is_enter && is_ending(&session->run))))
        restart(session);
    else if (may_leave && key_is(key, ACTION_MENU))
        title_open(session, 0);
    else if (is_moving && key_is(key, ACTION_PAUSE) && !session->run.is_over)
        set_mode(session, PLAY_PAUSED);
    else if (!is_moving &&
             (is_enter || key.actions & (ACTION_BIT(ACTION_PAUSE) | ACTION_BIT(ACTION_HELP) |
                                         ACTION_BIT(ACTION_MAP))))
        go_on(session);
}

static void on_interrupt(struct session *session)
{
    if (session->run.is_over)
        return;
    session->play.must_count = true;
    if (session->play.mode == PLAY_RUNNING || session->play.mode == PLAY_COUNTING)
        set_mode(session, PLAY_PAUSED);
}

static micros_t tick_period(const struct session *session)
{
    bool is_moving = session->play.mode == PLAY_COUNTING ||
                     (session->play.mode == PLAY_RUNNING && !session->run.is_over);
    return is_moving ? run_view_tick_period(session->run.header.board.is_relaxed) : 0;
}

static void tick(struct session *session)
{
    struct run *run = &session->run;
    buttons_t buttons = controls_buttons(&session->controls, run->header.board.game, session->now);
    if (session->play.mode == PLAY_RUNNING) {
        run_view_step(session, buttons);
        if (run->scene.status.phase != PHASE_PLAYING)
            controls_let_go(&session->controls, false);
    } else if (--session->play.count_ticks == 0) {
        set_mode(session, PLAY_RUNNING);
        session->play.must_count = false;
    }
}

static void draw(struct session *session)
{
    const struct run *run = &session->run;
    enum play_mode mode = session->play.mode;
    run_view_draw_with_status(session, mode == PLAY_MAP);
    help_draw_play_hints(session, run->header.board.game);
    if (mode == PLAY_HELP)
        help_draw(session, run->header.board.game);
    else if (mode == PLAY_MAP)
        status_bar_hints(&session->picture, "Esc back|");
    else if (run->is_over)
        cards_draw_results(session);
    else if (mode == PLAY_PAUSED)
        cards_draw_pause(session);
    else if (mode == PLAY_COUNTING)
        cards_draw_count(session,
                         (session->play.count_ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT);
    else if (run->leg.stage && run->leg.ticks < CARD_TICKS && run->purpose == RUN_FOR_SCORE)
        cards_draw_stage(session);
    run_view_draw_probe_line(session, &run->scene);
}

static const struct page play_page = {on_key, on_interrupt, tick_period, tick, draw, false};

static bool enter(struct session *session, struct play play)
{
    session->play = play;
    session->best_px = 0;
    session_show(session, &play_page);
    return true;
}

bool play_start(struct session *session, struct outing outing, struct error *error)
{
    return run_start(&session->run, outing, error) &&
           enter(session, (struct play){.mode = PLAY_RUNNING});
}

bool play_resume(struct session *session, struct error *error)
{
    return run_resume(&session->run, error) &&
           enter(session, (struct play){.mode = PLAY_PAUSED, .must_count = true});
}

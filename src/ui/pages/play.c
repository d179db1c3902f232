/* The page on which a person plays. */
#include "draw/status_bar.h"
#include "run/resume.h"
#include "ui/cards.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

#include <string.h>

enum { COUNT_FROM = 3, TICKS_PER_COUNT = 24 };

enum mode { MODE_RUNNING, MODE_PAUSED, MODE_COUNTING, MODE_HELP, MODE_MAP };

struct play {
    struct page page;
    struct run_view shown;
    enum mode mode;
    bool was_paused; /* before the help or the map */
    bool must_count; /* the player did not ask for this pause, or has been away */
    int count_ticks;
    bool is_waiting;    /* for the first key of a stage */
    int stages_cleared; /* before the last that it waited at */
};

static void set_mode(struct play *play, enum mode mode)
{
    play->was_paused =
        (mode == MODE_HELP || mode == MODE_MAP) && (play->was_paused || play->mode == MODE_PAUSED);
    play->mode = mode;
    play->page.session->is_changed = true;
    if (mode != MODE_RUNNING || !play->must_count)
        controls_let_go(&play->page.session->controls, false);
    if (mode == MODE_RUNNING)
        return;
    rewind_finish(&play->shown.rewind);
    saver_flush(&play->shown.run.saver);
}

static void wait_if_at_start(struct play *play)
{
    struct run *run = &play->shown.run;
    play->page.game = run->leg.game->type;
    play->is_waiting = run->leg.ticks == 0;
    play->stages_cleared = run->leg.setup.stages_cleared;
    rewind_open(&play->shown.rewind, run, run_view_tick_period(run->header.board.is_relaxed));
}

static void go_on(struct play *play)
{
    play->count_ticks = COUNT_FROM * TICKS_PER_COUNT;
    bool counts = play->must_count && !play->shown.run.is_over && !play->is_waiting;
    set_mode(play, play->was_paused ? MODE_PAUSED : counts ? MODE_COUNTING : MODE_RUNNING);
}

static void restart(struct play *play, bool keeps_seed)
{
    struct error error;
    struct run_view *shown = &play->shown;
    rewind_finish(&shown->rewind);
    shown->best_progress = max_int(shown->best_progress, run_progress(&shown->run));
    session_report(play->page.session, run_restart(&shown->run, keeps_seed, &error), &error);
    wait_if_at_start(play);
    play->must_count = false;
    set_mode(play, MODE_RUNNING);
}

static void leave(struct play *play)
{
    play->must_count = true;
    rewind_finish(&play->shown.rewind);
    if (run_set_aside(&play->shown.run))
        page_step_aside(&play->page);
    else
        page_close(&play->page);
}

static bool is_ending(const struct run *run)
{
    return run->is_over ||
           (run->scene.status.phase == PHASE_LOSING && run->scene.status.lives == 0);
}

static void start(struct play *play)
{
    const struct session *session = play->page.session;
    rewind_start_late(&play->shown.rewind, session->now, session->seen);
    play->is_waiting = false;
}

static void on_key(struct page *page, struct key key)
{
    struct play *play = (struct play *)page;
    const struct run *run = &play->shown.run;
    bool is_moving = play->mode == MODE_RUNNING || play->mode == MODE_COUNTING;
    bool is_enter = key.event.key == SPECIAL_ENTER && !key.actions;
    bool may_leave =
        play->mode == MODE_PAUSED || is_ending(run) || (play->is_waiting && !run->was_played);
    bool restarts = key_is(key, ACTION_RESTART) || key_is(key, ACTION_RETRY);
    if (key.event.kind == EVENT_REPEAT)
        return;
    if (key_is(key, ACTION_HELP) && play->mode != MODE_HELP)
        set_mode(play, MODE_HELP);
    else if (key_is(key, ACTION_MAP) && play->mode != MODE_MAP)
        set_mode(play, MODE_MAP);
    else if ((restarts && (may_leave || page->game->restarts_at_once)) ||
             (is_enter && is_ending(run)))
        restart(play, key_is(key, ACTION_RETRY));
    else if (may_leave && key_is(key, ACTION_MENU))
        leave(play);
    else if (is_moving && key_is(key, ACTION_PAUSE) && !run->is_over)
        set_mode(play, MODE_PAUSED);
    else if (!is_moving && (is_enter || key_is(key, ACTION_PAUSE) || key_is(key, ACTION_HELP) ||
                            key_is(key, ACTION_MAP)))
        go_on(play);
    else if (is_moving && play->is_waiting && !restarts && !key_is(key, ACTION_MENU))
        start(play);
}

/* Keys that are pressed during the count are left with the controls until it ends. */
static void steer(struct page *page)
{
    struct play *play = (struct play *)page;
    struct session *session = page->session;
    if (play->mode != MODE_RUNNING || play->shown.run.is_over)
        return;
    struct intent intent = controls_take_intent(&session->controls, session->now);
    if (play->is_waiting && !intent.pressed && !(intent.is_held && intent.latest))
        return;
    if (play->is_waiting)
        start(play);
    rewind_intend(&play->shown.rewind, intent, session->seen);
}

static void on_interrupt(struct page *page)
{
    struct play *play = (struct play *)page;
    if (play->shown.run.is_over || play->is_waiting)
        return;
    play->must_count = true;
    if (play->mode == MODE_RUNNING || play->mode == MODE_COUNTING)
        set_mode(play, MODE_PAUSED);
}

static micros_t tick_period(const struct page *page)
{
    const struct play *play = (const struct play *)page;
    const struct run *run = &play->shown.run;
    bool is_moving = play->mode == MODE_COUNTING ||
                     (play->mode == MODE_RUNNING && !run->is_over && !play->is_waiting);
    return is_moving ? run_view_tick_period(run->header.board.is_relaxed) : 0;
}

static bool is_at_next_stage(const struct play *play)
{
    return play->shown.run.leg.setup.stages_cleared != play->stages_cleared;
}

static void tick(struct page *page)
{
    struct play *play = (struct play *)page;
    const struct run *run = &play->shown.run;
    page->game = run->leg.game->type; /* a stage that is being painted may change game */
    if (play->mode == MODE_RUNNING) {
        steer(page);
        if (!is_at_next_stage(play))
            run_view_tick(&play->shown, page->session->seen);
        if (is_at_next_stage(play))
            wait_if_at_start(play);
    } else if (--play->count_ticks == 0) {
        controls_forget_taps(&page->session->controls);
        set_mode(play, MODE_RUNNING);
        play->must_count = false;
    }
}

static void draw(struct page *page, struct picture *picture)
{
    struct play *play = (struct play *)page;
    const struct run *run = &play->shown.run;
    struct key_names keys = session_key_names(page->session);
    rewind_note_picture(&play->shown.rewind, page->session->now);
    run_view_draw_whole(&play->shown, picture, play->mode == MODE_MAP);
    cards_draw_hints(picture, &keys, run->leg.game->type);
    if (play->mode == MODE_HELP)
        cards_draw_help(picture, &keys, run->leg.game->type);
    else if (play->mode == MODE_MAP)
        status_bar_hints(picture, "Esc back|");
    else if (run->is_over)
        cards_draw_results(picture, &keys, run);
    else if (play->mode == MODE_PAUSED)
        cards_draw_pause(picture, &keys);
    else if (play->mode == MODE_COUNTING)
        cards_draw_count(picture, (play->count_ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT);
    else if (play->is_waiting && run->purpose == RUN_FOR_SCORE)
        cards_draw_start(picture, run);
}

static void show(struct page *page)
{
    wait_if_at_start((struct play *)page);
}

static void tell(const struct page *page, struct whereabouts *whereabouts)
{
    const struct run *run = play_run(page);
    whereabouts->activity = ACTIVITY_PLAYING;
    whereabouts->game = run->header.board.game;
    memcpy(whereabouts->run, run->name, sizeof whereabouts->run);
}

static void free_play(struct page *page)
{
    run_view_close(&((struct play *)page)->shown);
}

static const struct page_type play_page = {
    .bytes = sizeof(struct play),
    .show = show,
    .key = on_key,
    .steer = steer,
    .interrupt = on_interrupt,
    .tick_period = tick_period,
    .tick = tick,
    .draw = draw,
    .tell = tell,
    .free = free_play,
};

static struct play *open_empty(struct session *session)
{
    struct play *play = page_open(session, &play_page);
    showcase_rest(session);
    run_view_open(&play->shown, session->context, session->options, &session->notice);
    return play;
}

static struct run_view *keep_if(struct play *play, bool has_run)
{
    if (!has_run) {
        page_close(&play->page);
        return NULL;
    }
    page_close_aside(play->page.session);
    return &play->shown;
}

struct run_view *play_open(struct session *session, struct run_request request, struct error *error)
{
    struct play *play = open_empty(session);
    return keep_if(play, run_start(&play->shown.run, request, error));
}

struct run_view *play_resume(struct session *session, const char *name, struct error *error)
{
    struct play *play = open_empty(session);
    play->mode = MODE_PAUSED;
    play->must_count = true;
    return keep_if(play, resume_run(&play->shown.run, name, error));
}

const struct run *play_run(const struct page *page)
{
    return &((const struct play *)page)->shown.run;
}

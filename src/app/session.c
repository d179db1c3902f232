#include "app/session.h"

#include "app/watch.h"
#include "base/memory.h"
#include "draw/panel.h"
#include "draw/status_bar.h"
#include "term/tty.h"

#include <stdlib.h>

static const micros_t NOTICE_TIME = SECONDS(6);
static const micros_t CATCH_UP_AT_MOST =
    MILLISECONDS(500); /* after more, the machine has stalled */
enum { DRAW_WHILE_BEHIND_TICKS = 3 };

struct schedule {
    micros_t next_tick, next_frame;
    micros_t period; /* 0 while nothing moves */
    int ground_number;
};

struct session *session_make(struct context *context)
{
    struct session *session = memory_zeroed(1, sizeof *session);
    session->context = context;
    session->run.context = context;
    return session;
}

void session_show(struct session *session, const struct page *page)
{
    session->page = page;
    session->is_changed = true;
    controls_let_go(&session->controls, false);
}

void session_notify(struct session *session, const struct error *notice)
{
    session->notice = *notice;
    session->notice_is_good = false;
    session->notice_until = session->now + NOTICE_TIME;
    session->is_changed = true;
}

static bool is_too_small(const struct session *session)
{
    return session->terminal.size.x < SESSION_LEAST_COLUMNS ||
           session->terminal.size.y < SESSION_LEAST_ROWS;
}

static void interrupt(struct session *session)
{
    controls_let_go(&session->controls, true);
    session->is_changed = true;
    if (session->page->interrupt)
        session->page->interrupt(session);
}

static void take_event(struct session *session, struct event event, const struct schedule *schedule)
{
    struct key key = {event, bindings_actions(&session->context->options.bindings, event)};
    if (event.kind == EVENT_QUIT) {
        session->must_quit = true;
    } else if (event.kind == EVENT_FOCUS_LOST || event.kind == EVENT_INTERRUPTED) {
        interrupt(session);
    } else {
        session->last_key = session->now;
        controls_event(&session->controls, session->run.header.board.game, event, key.actions,
                       session->now);
        if (event.kind == EVENT_RELEASE)
            return;
        session->is_changed |= schedule->period == 0;
        if (key_is(key, ACTION_QUIT) && !session->page->takes_text)
            session->must_quit = true;
        else if (!is_too_small(session))
            session->page->key(session, key);
    }
}

static void take_trouble(struct session *session)
{
    while (archive_take_trouble(&session->run.archive, &session->farewell))
        session_notify(session, &session->farewell);
}

/* At most one tick, so that each gets its own picture. A slow link skips pictures, never ticks. */
static void advance(struct session *session, struct schedule *schedule)
{
    const struct page *page = session->page;
    micros_t period = page->tick_period && !is_too_small(session) ? page->tick_period(session) : 0;
    if (schedule->period == 0)
        schedule->next_tick = session->now + period;
    schedule->period = period;
    if (period == 0 || session->now < schedule->next_tick)
        return;
    if (session->now - schedule->next_tick > CATCH_UP_AT_MOST) {
        schedule->next_tick = session->now;
        interrupt(session);
        return;
    }
    page->tick(session);
    take_trouble(session);
    schedule->next_tick += period;
    session->is_changed = true;
}

static void draw_too_small(struct picture *picture)
{
    struct panel panel = {0};
    picture_fill(picture, (struct box){0, 0, picture->columns, 2 * picture->rows}, INK_PANEL);
    picture->pan = (struct pan){0};
    panel_add_wrapped(&panel, INK_TEXT, "Paused: window too small. It needs 40x12. q quits.",
                      picture->columns);
    panel_draw(&panel, picture, (struct box){0, 0, picture->columns, picture->rows}, PANEL_MIDDLE);
}

static void draw_notice(struct session *session)
{
    struct picture *picture = &session->picture;
    struct panel panel = {0};
    panel_add_wrapped(&panel, INK_WARNING, session->notice.message, picture->columns - 2);
    for (int i = 0; i < panel.count; i++)
        status_bar_notice(picture, picture->rows - panel.count + i,
                          session->notice_is_good ? INK_GOOD : INK_WARNING, panel.lines[i].text);
}

static void draw(struct session *session)
{
    struct picture *picture = &session->picture;
    struct point size = session->terminal.size;
    if (picture->columns != size.x || picture->rows != size.y)
        picture_resize(picture, size.x, size.y);
    if (is_too_small(session))
        draw_too_small(picture);
    else
        session->page->draw(session);
    if (session->notice.message[0] && !is_too_small(session))
        draw_notice(session);
    terminal_draw(&session->terminal, picture, session->now);
    session->is_changed = false;
}

/* Returns when it should next be tried. */
static micros_t present(struct session *session, struct schedule *schedule)
{
    bool is_behind = schedule->period > 0 && session->now - schedule->next_tick >
                                                 DRAW_WHILE_BEHIND_TICKS * schedule->period;
    if ((!session->is_changed && !session->terminal.is_stale) || is_behind)
        return CLOCK_NEVER;
    micros_t allowed =
        clock_later(terminal_next_frame(&session->terminal, session->now), schedule->next_frame);
    if (allowed > session->now)
        return allowed;
    draw(session);
    int fps = session->context->options.fps;
    if (fps < TICKS_PER_SECOND)
        schedule->next_frame = clock_later(schedule->next_frame + SECONDS(1) / fps,
                                           session->now + SECONDS(1) / fps / 2);
    return CLOCK_NEVER;
}

/* Returns when it should next be called. */
static micros_t keep_house(struct session *session)
{
    const struct context *context = session->context;
    micros_t idle_at = context_is_host(context)
                           ? session->last_key + SECONDS(context->options.idle_seconds)
                           : CLOCK_NEVER;
    if (session->now >= idle_at) {
        error_set(&session->farewell, "no key for %d seconds, so goodbye; come back to resume",
                  context->options.idle_seconds);
        session->must_quit = true;
    }
    if (session->notice.message[0] && session->now >= session->notice_until) {
        session->notice.message[0] = '\0';
        session->is_changed = true;
    }
    micros_t next = clock_earlier(idle_at, watch_look(session));
    return session->notice.message[0] ? clock_earlier(next, session->notice_until) : next;
}

static void loop(struct session *session)
{
    struct schedule schedule = {0};
    session->now = session->last_key = clock_now();
    take_trouble(session);
    if (is_too_small(session))
        interrupt(session);
    for (;;) {
        struct event event;
        while (!session->must_quit && terminal_next_event(&session->terminal, session->now, &event))
            take_event(session, event, &schedule);
        if (schedule.ground_number !=
            session->run.ground_number) { /* loading it is not play time */
            session->now = clock_now();
            schedule = (struct schedule){.next_frame = schedule.next_frame,
                                         .ground_number = session->run.ground_number};
        }
        micros_t wake = keep_house(session);
        if (session->must_quit)
            return;
        advance(session, &schedule);
        wake = clock_earlier(wake, present(session, &schedule));
        terminal_wait(&session->terminal,
                      schedule.period ? clock_earlier(wake, schedule.next_tick) : wake);
        session->now = clock_now();
    }
}

static void free_session(struct session *session)
{
    replay_close(&session->theatre.replay);
    scores_free(&session->menu.rankings);
    free(session->menu.items);
    watch_stop(session);
    view_reset(&session->view);
    picture_free(&session->picture);
    free(session);
}

enum exit_status session_run(struct session *session)
{
    const struct options *options = &session->context->options;
    struct terminal_options wanted = {options->colours, options->is_ascii,
                                      !context_is_host(session->context)};
    ink_fill_palette(session->palette);
    bool opened = session->page &&
                  terminal_open(&session->terminal, wanted,
                                (struct palette){session->palette, INK_COUNT}, &session->farewell);
    if (opened)
        loop(session);
    run_leave(&session->run);
    if (opened) {
        terminal_close(&session->terminal);
        take_trouble(session);
    }
    if (session->farewell.message[0])
        context_fail(&session->farewell, EXIT_FAILED);
    free_session(session);
    tty_obey_signal();
    return opened ? EXIT_OK : EXIT_FAILED;
}

#include "ui/loop.h"

#include "term/tty.h"

static const micros_t CATCH_UP_AT_MOST =
    MILLISECONDS(500);                                 /* after more, the machine has stalled */
static const micros_t LOADING_FROM = MILLISECONDS(30); /* a page that takes this long is loading */

enum { DRAW_WHILE_BEHIND_TICKS = 3 };

struct loop {
    struct session *session;
    struct swatch palette[INK_COUNT];
    struct picture picture;
    micros_t next_tick, next_frame, last_key;
    micros_t period; /* 0 while nothing moves */
};

static bool is_too_small(const struct session *session)
{
    return session->terminal.size.x < LOOP_LEAST_COLUMNS ||
           session->terminal.size.y < LOOP_LEAST_ROWS;
}

/* After a page's work, which began at `start`. Loading a stage is not play time. */
static void settle(struct loop *loop, micros_t start)
{
    session_settle(loop->session);
    micros_t end = clock_now();
    if (end - start < LOADING_FROM)
        return;
    loop->session->now = end;
    loop->next_tick = end + loop->period;
}

static void look_back(struct session *session)
{
    session_look_back(session, terminal_seen_time(&session->terminal, session->now));
}

static void interrupt(struct session *session)
{
    controls_let_go(&session->controls, true);
    session->is_changed = true;
    if (session->top->type->interrupt)
        session->top->type->interrupt(session->top);
}

static void take_key(struct loop *loop, struct event event)
{
    struct session *session = loop->session;
    micros_t start = clock_now();
    loop->last_key = session->now;
    session->is_changed |= loop->period == 0;
    look_back(session);
    session_take_key(session, event, !is_too_small(session));
    settle(loop, start);
}

static void take_events(struct loop *loop)
{
    struct session *session = loop->session;
    struct event event;
    while (!session->must_quit && terminal_next_event(&session->terminal, session->now, &event)) {
        if (event.kind == EVENT_QUIT)
            session->must_quit = true;
        else if (event.kind == EVENT_FOCUS_LOST || event.kind == EVENT_INTERRUPTED)
            interrupt(session);
        else
            take_key(loop, event);
    }
}

/* At most one tick, so that each gets its own picture. A slow link skips pictures, never ticks. */
static void advance(struct loop *loop)
{
    struct session *session = loop->session;
    struct page *page = session->top;
    micros_t period =
        page->type->tick_period && !is_too_small(session) ? page->type->tick_period(page) : 0;
    if (loop->period == 0)
        loop->next_tick = session->now + period;
    loop->period = period;
    if (period == 0 || session->now < loop->next_tick)
        return;
    if (session->now - loop->next_tick > CATCH_UP_AT_MOST) {
        loop->next_tick = session->now;
        interrupt(session);
        return;
    }
    micros_t start = clock_now();
    look_back(session);
    page->type->tick(page);
    loop->next_tick += period;
    session->is_changed = true;
    settle(loop, start);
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

static void draw(struct session *session, struct picture *picture)
{
    struct point size = session->terminal.size;
    if (picture->columns != size.x || picture->rows != size.y)
        picture_resize(picture, size.x, size.y);
    if (is_too_small(session)) {
        draw_too_small(picture);
    } else {
        session->top->type->draw(session->top, picture);
        notice_draw(&session->notice, picture);
    }
    terminal_draw(&session->terminal, picture, session->now);
    session->is_changed = false;
}

/* Returns when it should next be tried. */
static micros_t present(struct loop *loop)
{
    struct session *session = loop->session;
    bool is_behind =
        loop->period > 0 && session->now - loop->next_tick > DRAW_WHILE_BEHIND_TICKS * loop->period;
    if ((!session->is_changed && !session->terminal.is_stale) || is_behind)
        return CLOCK_NEVER;
    micros_t allowed =
        clock_later(terminal_next_frame(&session->terminal, session->now), loop->next_frame);
    if (allowed > session->now)
        return allowed;
    draw(session, &loop->picture);
    int fps = session->options->fps;
    if (fps < TICKS_PER_SECOND)
        loop->next_frame =
            clock_later(loop->next_frame + SECONDS(1) / fps, session->now + SECONDS(1) / fps / 2);
    return CLOCK_NEVER;
}

/* Returns when it should next be called. */
static micros_t let_idle_guest_go(const struct loop *loop)
{
    struct session *session = loop->session;
    int seconds = session->options->idle_seconds;
    micros_t idle_at =
        run_context_is_host(session->context) ? loop->last_key + SECONDS(seconds) : CLOCK_NEVER;
    if (session->now >= idle_at) {
        error_set(&session->notice.at_exit,
                  "no key for %d seconds, so goodbye; come back to resume", seconds);
        session->must_quit = true;
    }
    return idle_at;
}

/* Returns when it should next be called. */
static micros_t poll_pages(struct loop *loop)
{
    micros_t next = CLOCK_NEVER;
    for (struct page *page = loop->session->top; page; page = page->opener)
        if (page->type->poll) {
            micros_t start = clock_now();
            next = clock_earlier(next, page->type->poll(page));
            settle(loop, start);
        }
    return next;
}

static void go_round(struct loop *loop)
{
    struct session *session = loop->session;
    take_events(loop);
    micros_t wake = clock_earlier(let_idle_guest_go(loop), poll_pages(loop));
    if (!session->must_quit)
        advance(loop);
    if (session->must_quit)
        return;
    wake = clock_earlier(wake, session_keep_records(session, !session->top->game || !loop->period));
    session->is_changed |= notice_update(&session->notice, session->now);
    wake = clock_earlier(wake, present(loop));
    wake = clock_earlier(wake, session->notice.until);
    terminal_wait(&session->terminal, loop->period ? clock_earlier(wake, loop->next_tick) : wake);
    session->now = clock_now();
}

bool loop_run(struct session *session, struct error *error)
{
    const struct options *options = session->options;
    struct terminal_options wanted = {.colours = options->colours,
                                      .ascii = options->is_ascii,
                                      .may_suspend = !run_context_is_host(session->context)};
    struct loop loop = {.session = session};
    view_fill_palette(loop.palette);
    if (!terminal_open(&session->terminal, wanted, (struct palette){loop.palette, INK_COUNT},
                       error))
        return false;
    session_settle(session);
    session->now = loop.last_key = clock_now();
    if (!session->must_quit && is_too_small(session))
        interrupt(session);
    while (!session->must_quit)
        go_round(&loop);
    session_close_pages(session); /* first, as a terminal that has gone is slow to close */
    if (tty_was_superseded())
        error_set(&session->notice.at_exit, "your run has been resumed somewhere else");
    terminal_close(&session->terminal);
    picture_free(&loop.picture);
    return true;
}

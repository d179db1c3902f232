#include "ui/loop.h"

#include "term/tty.h"
#include "ui/warden.h"

#include <signal.h>

static const micros_t CATCH_UP_AT_MOST =
    MILLISECONDS(500);                                 /* after more, the machine has stalled */
static const micros_t LOADING_FROM = MILLISECONDS(30); /* a page that takes this long is loading */

static const struct point LARGEST_WINDOW = {1000, 500};

enum { DRAW_WHILE_BEHIND_TICKS = 3, MOST_TICKS_SLEPT = 6 };

struct loop {
    struct session *session;
    struct swatch palette[INK_COUNT];
    struct picture picture;
    struct warden warden;
    micros_t next_tick, next_frame;
    micros_t sleeps_until; /* through ticks that can have no picture */
    micros_t period;       /* 0 while nothing moves */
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

static void look_back(const struct loop *loop)
{
    struct session *session = loop->session;
    session_look_back(session, warden_allows_rewinding(&loop->warden, session->now)
                                   ? terminal_seen_time(&session->terminal, session->now)
                                   : session->now);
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
    loop->warden.last_key = session->last_key = session->now;
    session->is_changed |= loop->period == 0;
    look_back(loop);
    session_take_key(session, event, !is_too_small(session));
    settle(loop, start);
}

/* False if some must wait, because the guest has used up their share of the CPU. */
static bool take_events(struct loop *loop)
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
        if (warden_makes_wait(&loop->warden, session))
            return false;
    }
    return true;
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
    session->is_changed |= period != loop->period; /* no tick will show why it has stopped */
    loop->period = period;
    if (period == 0 || session->now < loop->next_tick)
        return;
    if (session->now - loop->next_tick > CATCH_UP_AT_MOST) {
        session->tally.lost_ticks += (int)((session->now - loop->next_tick) / period);
        loop->next_tick = session->now;
        interrupt(session);
        return;
    }
    micros_t start = clock_now();
    look_back(loop);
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
    session->tally.pictures++;
}

/* Returns when it should next be tried. */
static micros_t present(struct loop *loop)
{
    struct session *session = loop->session;
    bool is_behind =
        loop->period > 0 && session->now - loop->next_tick > DRAW_WHILE_BEHIND_TICKS * loop->period;
    if ((!session->is_changed && !session->terminal.is_stale) || is_behind)
        return CLOCK_NEVER;
    if (loop->next_frame > session->now)
        return loop->period > 0 ? CLOCK_NEVER : loop->next_frame;
    micros_t allowed = terminal_next_frame(&session->terminal, session->now);
    if (allowed > session->now)
        return allowed;
    draw(session, &loop->picture);
    micros_t gap =
        clock_later(SECONDS(1) / session->options->fps, warden_picture_gap(&loop->warden));
    if (gap > SECONDS(1) / TICKS_PER_SECOND)
        loop->next_frame = clock_later(loop->next_frame + gap, session->now + gap / 2);
    return CLOCK_NEVER;
}

/* Returns when it should next be called. A page may close itself, so none goes until all are done.
 */
static micros_t poll_pages(struct loop *loop)
{
    micros_t next = CLOCK_NEVER;
    micros_t start = clock_now();
    for (struct page *page = loop->session->top; page; page = page->opener)
        if (page->type->poll)
            next = clock_earlier(next, page->type->poll(page));
    settle(loop, start);
    return next;
}

/* A process costs most as it wakes, so ticks that can have no picture are run together. */
static void sleep_until(struct loop *loop, micros_t wake)
{
    struct session *session = loop->session;
    loop->sleeps_until = loop->next_tick;
    for (int i = 0;
         i < MOST_TICKS_SLEPT && loop->period > 0 && loop->sleeps_until < loop->next_frame; i++)
        loop->sleeps_until += loop->period;
    wake = loop->period > 0 ? clock_earlier(wake, loop->sleeps_until) : wake;
    terminal_wait(&session->terminal, wake);
    micros_t asleep_at = session->now;
    session->now = clock_now();
    if (wake > asleep_at && session->now >= wake)
        warden_note_waking(&loop->warden, session->now - wake, session->now);
    while (loop->period > 0 && !session->must_quit && loop->next_tick < loop->sleeps_until &&
           loop->next_tick <= session->now)
        advance(loop);
}

static void go_round(struct loop *loop)
{
    struct session *session = loop->session;
    micros_t wake = take_events(loop) ? CLOCK_NEVER : session->now;
    wake = clock_earlier(wake, warden_check(&loop->warden, session));
    wake = clock_earlier(wake, poll_pages(loop));
    if (!session->must_quit)
        advance(loop);
    if (session->must_quit)
        return;
    wake = clock_earlier(wake, session_keep_records(session, !session->top->game || !loop->period));
    session_tell_whereabouts(session);
    session->is_changed |= notice_update(&session->notice, session->now);
    wake = clock_earlier(wake, present(loop));
    if (!session->must_quit)
        sleep_until(loop, clock_earlier(wake, session->notice.until));
}

static void say_goodbye(struct session *session)
{
    int number = tty_ending_signal();
    if (number == SIGUSR1)
        session_end(session, "your run has been resumed somewhere else");
    else if (run_context_is_host(session->context) && (number == SIGTERM || number == SIGINT))
        session_end(session, "the arcade is closing, so goodbye; come back to resume");
}

bool loop_run(struct session *session, struct error *error)
{
    const struct options *options = session->options;
    bool is_host = run_context_is_host(session->context);
    struct terminal_options wanted = {.colours = options->colours,
                                      .ascii = options->is_ascii,
                                      .may_suspend = !is_host,
                                      .most_size =
                                          is_host ? options->limits.window : LARGEST_WINDOW};
    struct loop loop = {.session = session};
    view_fill_palette(loop.palette);
    if (!terminal_open(&session->terminal, wanted, (struct palette){loop.palette, INK_COUNT},
                       error))
        return false;
    session->now = clock_now();
    session_settle(session);
    session->now = session->last_key = clock_now();
    loop.warden = warden_start(session);
    if (!session->must_quit && is_too_small(session))
        interrupt(session);
    while (!session->must_quit)
        go_round(&loop);
    session_close_pages(session); /* first, as a terminal that has gone is slow to close */
    say_goodbye(session);
    terminal_close(&session->terminal);
    picture_free(&loop.picture);
    return true;
}

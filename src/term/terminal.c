#include "term/terminal.h"

#include "term/tty.h"

static const micros_t STALLED_AFTER = SECONDS(1);

static void flush(struct terminal *terminal, micros_t now)
{
    int written =
        terminal->out.length > 0 ? tty_write(terminal->out.bytes, terminal->out.length) : 0;
    terminal->must_quit |= written < 0;
    buffer_drop_front(&terminal->out, max_int(written, 0));
    if (written != 0 || terminal->out.length == 0)
        terminal->last_write = now;
    inquiry_prepare_leaving(&terminal->inquiry, now);
}

static void start_over(struct terminal *terminal)
{
    struct point window = tty_size();
    struct point most = terminal->options.most_size;
    terminal->size = (struct point){min_int(window.x, most.x), min_int(window.y, most.y)};
    terminal->is_cropped = window.x > most.x || window.y > most.y;
    screen_set_cropped(terminal->screen, window.x > most.x);
    terminal->is_stale = true;
    screen_forget(terminal->screen);
}

/* No answer is waited for: the first picture goes out right behind the questions. */
static void enter(struct terminal *terminal)
{
    tty_enter();
    start_over(terminal);
    terminal->out.length = 0;
    terminal->input = (struct input){0};
    inquiry_begin(&terminal->inquiry, terminal->size.x, !terminal->options.ascii, &terminal->out);
    flush(terminal, clock_now());
}

bool terminal_open(struct terminal *terminal, struct terminal_options options,
                   struct palette palette, struct error *error)
{
    *terminal = (struct terminal){.options = options};
    struct abilities abilities;
    if (!tty_open(error) || !abilities_detect(&abilities, options.colours, error))
        return false;
    abilities.has_blocks &= !options.ascii;
    terminal->screen = screen_open(abilities, palette, error);
    if (terminal->screen)
        enter(terminal);
    return terminal->screen != NULL;
}

static void leave(struct terminal *terminal)
{
    flush(terminal, clock_now());
    tty_leave();
    inquiry_end(&terminal->inquiry);
}

void terminal_close(struct terminal *terminal)
{
    leave(terminal);
    screen_close(terminal->screen);
    buffer_free(&terminal->out);
}

static void suspend(struct terminal *terminal)
{
    if (!terminal->options.may_suspend)
        return;
    leave(terminal);
    tty_suspend();
    terminal->must_quit |= tty_wait(0, false, false).must_quit; /* takes the SIGCONT */
    if (!terminal->must_quit)
        enter(terminal);
    terminal->is_interrupted = true;
}

static void read_input(struct terminal *terminal, micros_t now)
{
    uint8_t bytes[INPUT_CAPACITY];
    int length = input_room(&terminal->input) ? tty_read(bytes, input_room(&terminal->input)) : 0;
    terminal->must_quit |= length < 0;
    terminal->bytes_read += max_int(length, 0);
    input_feed(&terminal->input, bytes, max_int(length, 0), now);
}

void terminal_wait(struct terminal *terminal, micros_t until)
{
    struct tty_news news = tty_wait(clock_earlier(until, input_deadline(&terminal->input)), true,
                                    terminal->out.length > 0);
    micros_t now = clock_now();
    terminal->must_quit |= news.must_quit;
    if (news.is_readable)
        read_input(terminal, now);
    flush(terminal, now);
    if (news.was_continued) /* after a SIGSTOP, during which the shell had the terminal */
        tty_enter();
    if (news.was_resized || news.was_continued) {
        start_over(terminal);
        terminal->is_interrupted = true;
    }
    if (news.must_suspend)
        suspend(terminal);
}

static bool take_own_key(struct terminal *terminal, uint32_t key)
{
    if (key == EVENT_CONTROL('z'))
        suspend(terminal);
    else if (key == EVENT_CONTROL('l'))
        start_over(terminal);
    else if (key == EVENT_CONTROL('c') || key == EVENT_CONTROL('\\'))
        terminal->must_quit = true;
    else
        return false;
    return true;
}

/* True if the event was the terminal's own business. */
static bool take_own_event(struct terminal *terminal, struct event event, micros_t now)
{
    if (!inquiry_take_answer(&terminal->inquiry, event, now, terminal->screen, &terminal->out))
        return event.kind != EVENT_RELEASE && take_own_key(terminal, event.key);
    terminal->input.has_protocol = inquiry_has_keyboard_protocol(&terminal->inquiry);
    terminal->is_stale |= screen_is_forgotten(terminal->screen);
    flush(terminal, now);
    return true;
}

bool terminal_next_event(struct terminal *terminal, micros_t now, struct event *event)
{
    while (!terminal->must_quit && input_next(&terminal->input, now, event))
        if (!take_own_event(terminal, *event, now))
            return true;
    bool is_stalled = pacer_overdue(&terminal->inquiry.pacer, now) > STALLED_AFTER ||
                      (terminal->out.length > 0 && now - terminal->last_write > STALLED_AFTER);
    bool is_interrupted = terminal->is_interrupted || (is_stalled && !terminal->is_stalled);
    terminal->is_stalled = is_stalled;
    terminal->is_interrupted = false;
    *event = (struct event){.kind = terminal->must_quit ? EVENT_QUIT : EVENT_INTERRUPTED};
    return terminal->must_quit || is_interrupted;
}

micros_t terminal_next_frame(struct terminal *terminal, micros_t now)
{
    int waiting = terminal->out.length;
    inquiry_before_frame(&terminal->inquiry, now, &terminal->out);
    if (terminal->out.length > waiting)
        flush(terminal, now);
    return terminal->out.length > 0 ? CLOCK_NEVER : pacer_next_frame(&terminal->inquiry.pacer, now);
}

micros_t terminal_seen_time(const struct terminal *terminal, micros_t now)
{
    return pacer_seen_time(&terminal->inquiry.pacer, now);
}

void terminal_draw(struct terminal *terminal, const struct picture *picture, micros_t now)
{
    if (screen_is_forgotten(terminal->screen))
        screen_set_moving(terminal->screen, !relay_has_pane_beside(&terminal->inquiry.relay));
    terminal->is_stale = false;
    screen_draw(terminal->screen, picture, &terminal->out);
    inquiry_after_frame(&terminal->inquiry, now, &terminal->out);
    flush(terminal, now);
}

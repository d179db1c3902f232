#include "term/terminal.h"

#include "term/tty.h"

static const char ASK_STATUS[] = "\033[5n", ASK_ATTRIBUTES[] = "\033[c", ASK_KEYBOARD[] = "\033[?u";
/* These two take two cells only in UTF-8 with narrow blocks. They are hidden, and then wiped. */
static const char ASK_WIDTH[] = "\033[H\033[8mé▀\033[6n\033[m\r\033[K";
enum { WIDTH_ANSWER = 3, WIDTH_NEEDS_COLUMNS = 8 };
static const micros_t STALLED_AFTER = SECONDS(1);

static void flush(struct terminal *terminal, micros_t now)
{
    int written =
        terminal->out.length > 0 ? tty_write(terminal->out.bytes, terminal->out.length) : 0;
    terminal->must_quit |= written < 0;
    buffer_drop_front(&terminal->out, max_int(written, 0));
    if (written != 0 || terminal->out.length == 0)
        terminal->last_write = now;
    tty_expect(pacer_is_waiting(&terminal->pacer, now), terminal->cursor_reports);
}

static void start_over(struct terminal *terminal)
{
    terminal->size = tty_size();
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
    terminal->cursor_reports = !terminal->options.ascii && terminal->size.x >= WIDTH_NEEDS_COLUMNS;
    buffer_add_text(&terminal->out, ASK_KEYBOARD);
    buffer_add_text(&terminal->out, terminal->cursor_reports ? ASK_WIDTH : "");
    buffer_add_text(&terminal->out, ASK_STATUS);
    buffer_add_text(&terminal->out, ASK_ATTRIBUTES);
    pacer_start(&terminal->pacer, clock_now());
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

void terminal_close(struct terminal *terminal)
{
    flush(terminal, clock_now());
    tty_leave();
    screen_close(terminal->screen);
    buffer_free(&terminal->out);
}

static void suspend(struct terminal *terminal)
{
    if (!terminal->options.may_suspend)
        return;
    flush(terminal, clock_now());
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
    if (event.kind == EVENT_STATUS || event.kind == EVENT_ATTRIBUTES) {
        pacer_answered(&terminal->pacer, now,
                       event.kind == EVENT_STATUS ? QUERY_AFTER_FRAME : QUERY_BARE);
    } else if (event.kind == EVENT_KEYBOARD_PROTOCOL) {
        tty_push_keyboard_protocol(&terminal->out);
        terminal->input.has_releases = terminal->is_stale = true;
    } else if (event.kind == EVENT_CURSOR && terminal->cursor_reports > 0) {
        terminal->cursor_reports--;
        screen_set_blocks(terminal->screen, event.key == WIDTH_ANSWER);
        terminal->is_stale = true;
    } else {
        return event.kind == EVENT_CURSOR ||
               (event.kind != EVENT_RELEASE && take_own_key(terminal, event.key));
    }
    flush(terminal, now);
    return true;
}

bool terminal_next_event(struct terminal *terminal, micros_t now, struct event *event)
{
    while (input_next(&terminal->input, now, event))
        if (!take_own_event(terminal, *event, now))
            return true;
    bool is_stalled = pacer_overdue(&terminal->pacer, now) > STALLED_AFTER ||
                      (terminal->out.length > 0 && now - terminal->last_write > STALLED_AFTER);
    bool is_interrupted = terminal->is_interrupted || (is_stalled && !terminal->is_stalled);
    terminal->is_stalled = is_stalled;
    terminal->is_interrupted = false;
    *event = (struct event){.kind = terminal->must_quit ? EVENT_QUIT : EVENT_INTERRUPTED};
    return terminal->must_quit || is_interrupted;
}

micros_t terminal_next_frame(struct terminal *terminal, micros_t now)
{
    if (pacer_takes_bare_query(&terminal->pacer, now)) {
        buffer_add_text(&terminal->out, ASK_ATTRIBUTES);
        flush(terminal, now);
    }
    return terminal->out.length > 0 ? CLOCK_NEVER : pacer_next_frame(&terminal->pacer, now);
}

void terminal_draw(struct terminal *terminal, const struct picture *picture, micros_t now)
{
    terminal->is_stale = false;
    screen_draw(terminal->screen, picture, &terminal->out);
    if (terminal->out.length > 0 && pacer_takes_frame(&terminal->pacer, now, terminal->out.length))
        buffer_add_text(&terminal->out, ASK_STATUS);
    flush(terminal, now);
}

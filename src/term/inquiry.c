#include "term/inquiry.h"

#include "term/tty.h"

#include <stdio.h>

static const char ASK_STATUS[] = "\033[5n", ASK_CURSOR[] = "\033[6n", ASK_ATTRIBUTES[] = "\033[c",
                  ASK_KEYBOARD[] = "\033[?u";
/* These two take two cells only in UTF-8 with narrow blocks. They are hidden, and then wiped. */
static const char ASK_WIDTH[] = "\033[H\033[8mé▀\033[6n\033[m\r\033[K";
static const char ASK_LAST[] = "\033[2;3H\033[6n";
static const struct point LAST_ANSWER = {3, 2};
static const micros_t OPEN_AGAIN_AFTER = SECONDS(3);
enum { WIDTH_ANSWER = 3, WIDTH_NEEDS_COLUMNS = 8 };

static void ask(const struct inquiry *inquiry, enum query query, struct buffer *out)
{
    if (inquiry->relay.script)
        buffer_add_text(
            out, inquiry->relay.queries[query == QUERY_BARE ? RELAY_BARE : RELAY_AFTER_FRAME]);
    else
        buffer_add_text(out, query == QUERY_BARE        ? ASK_ATTRIBUTES
                             : inquiry->paces_by_cursor ? ASK_CURSOR
                                                        : ASK_STATUS);
}

static void ask_opening(struct inquiry *inquiry, micros_t now, struct buffer *out)
{
    ask(inquiry, QUERY_AFTER_FRAME, out);
    ask(inquiry, QUERY_BARE, out);
    inquiry->last_opening = now;
}

static void start_pacing(struct inquiry *inquiry, micros_t now, struct buffer *out)
{
    pacer_start(&inquiry->pacer, now);
    if (inquiry->relay.script)
        pacer_expect_losses(&inquiry->pacer);
    ask_opening(inquiry, now, out);
}

void inquiry_begin(struct inquiry *inquiry, int columns, bool asks_width, struct buffer *out)
{
    *inquiry = (struct inquiry){.awaits_width = asks_width && columns >= WIDTH_NEEDS_COLUMNS,
                                .awaits_edge = true,
                                .columns = columns};
    relay_open(&inquiry->relay);
    char ask_edge[32];
    snprintf(ask_edge, sizeof ask_edge, "\033[1;%dH %s", columns, ASK_CURSOR);
    buffer_add_text(out, ASK_KEYBOARD);
    buffer_add_text(out, inquiry->awaits_width ? ASK_WIDTH : "");
    buffer_add_text(out, ask_edge);
    start_pacing(inquiry, clock_now(), out);
}

void inquiry_end(struct inquiry *inquiry)
{
    relay_close(&inquiry->relay);
}

static void take_cursor(struct inquiry *inquiry, struct point cursor, micros_t now,
                        struct screen *screen)
{
    enum relay_query relayed = relay_answered(&inquiry->relay, cursor);
    if (relayed == RELAY_AFTER_FRAME || relayed == RELAY_BARE) {
        pacer_answered(&inquiry->pacer, now,
                       relayed == RELAY_BARE ? QUERY_BARE : QUERY_AFTER_FRAME);
    } else if (inquiry->awaits_width) {
        screen_set_blocks(screen, cursor.x == WIDTH_ANSWER);
        inquiry->awaits_width = false;
    } else if (inquiry->awaits_edge) {
        screen_set_slipping(screen, cursor.x != inquiry->columns);
        inquiry->awaits_edge = false;
    } else if (inquiry->paces_by_cursor) {
        pacer_answered(&inquiry->pacer, now, QUERY_AFTER_FRAME);
    }
}

bool inquiry_take_answer(struct inquiry *inquiry, struct event event, micros_t now,
                         struct screen *screen, struct buffer *out)
{
    switch (event.kind) {
    case EVENT_STATUS:
    case EVENT_ATTRIBUTES:
        pacer_answered(&inquiry->pacer, now,
                       event.kind == EVENT_STATUS ? QUERY_AFTER_FRAME : QUERY_BARE);
        break;
    case EVENT_CURSOR:
        take_cursor(inquiry, (struct point){(int)event.key, (int)event.text}, now, screen);
        break;
    case EVENT_KEYBOARD_PROTOCOL: /* a second answer marks where in the input it began */
        tty_push_keyboard_protocol(out);
        buffer_add_text(out, inquiry->keyboard_answers == 0 ? ASK_KEYBOARD : "");
        inquiry->keyboard_answers = min_int(inquiry->keyboard_answers + 1, 2);
        break;
    default:
        return false;
    }
    inquiry->has_answered = true;
    if (inquiry->pacer.ignores_status && !inquiry->paces_by_cursor) {
        inquiry->paces_by_cursor = !inquiry->relay.script;
        screen_omit_updates(screen);
        start_pacing(inquiry, now, out);
    }
    return true;
}

/* A pane that was hidden at first passed nothing on. */
void inquiry_before_frame(struct inquiry *inquiry, micros_t now, struct buffer *out)
{
    if (inquiry->relay.script && !inquiry->pacer.has_answers &&
        now - inquiry->last_opening > OPEN_AGAIN_AFTER)
        ask_opening(inquiry, now, out);
    else if (pacer_takes_bare_query(&inquiry->pacer, now))
        ask(inquiry, QUERY_BARE, out);
}

void inquiry_after_frame(struct inquiry *inquiry, micros_t now, struct buffer *out)
{
    if (out->length > 0 && pacer_takes_frame(&inquiry->pacer, now, out->length))
        ask(inquiry, QUERY_AFTER_FRAME, out);
}

void inquiry_prepare_leaving(const struct inquiry *inquiry, micros_t now)
{
    const struct relay *relay = &inquiry->relay;
    bool is_waiting = pacer_is_waiting(&inquiry->pacer, now);
    if (relay->script && is_waiting)
        tty_expect(relay->queries[RELAY_LAST], relay->answers[RELAY_LAST]);
    else
        tty_expect(is_waiting || inquiry->has_answered ? ASK_LAST : NULL, LAST_ANSWER);
}

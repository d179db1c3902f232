#include "term/input.h"

#include "base/maths.h"
#include "term/keys.h"
#include "term/sequence.h"

#include <string.h>

static const micros_t ESCAPE_WAIT = MILLISECONDS(120);
static const micros_t SEQUENCE_WAIT = SECONDS(2); /* after this a part of one is given up */
static const micros_t PASTE_WAIT = SECONDS(2);    /* after this a paste has lost its end */
enum { LONGEST_SEQUENCE = 256, BELL = 7 };

int input_room(const struct input *input)
{
    return INPUT_CAPACITY - input->length;
}

void input_feed(struct input *input, const uint8_t *bytes, int length, micros_t now)
{
    bool is_stale = now - input->last_byte > SEQUENCE_WAIT;
    if (length == 0)
        return;
    if ((input->escape_was_taken && bytes[0] != '[' && bytes[0] != 'O') || is_stale) {
        input->length = 0;
        input->escape_was_taken = false;
    }
    memcpy(input->bytes + input->length, bytes, (size_t)length);
    input->length += length;
    input->last_byte = now;
}

static bool is_lone_escape(const struct input *input)
{
    return input->length == 1 && input->bytes[0] == SEQUENCE_ESCAPE && !input->escape_was_taken &&
           !input->has_protocol && !input->is_pasting;
}

micros_t input_deadline(const struct input *input)
{
    return is_lone_escape(input) ? input->last_byte + ESCAPE_WAIT : CLOCK_NEVER;
}

/* An answer that is a string, which nothing here asks for, runs to BEL or the next ESC. */
static int skip_string(const uint8_t *bytes, int length)
{
    for (int at = 2; at < length; at++)
        if (bytes[at] < ' ')
            return at + (bytes[at] == BELL);
    return -1;
}

static int read_control_sequence(const struct input *input, struct event *event)
{
    const uint8_t *rest = input->bytes + 2;
    int length = input->length - 2;
    if (length > 0 && rest[0] == '[') /* the Linux console's function keys */
        return length < 2 ? -1 : 4;
    if (length > 0 && rest[0] == 'M') { /* a mouse report from a terminal without mode 1006 */
        *event = length < 4 ? *event : keys_from_old_mouse(rest[1]);
        return length < 4 ? -1 : 6;
    }
    struct sequence sequence;
    int used = sequence_read(&sequence, rest, length);
    if (used >= 0)
        *event = keys_from_sequence(&sequence, input->has_protocol);
    return used < 0 ? -1 : 2 + used;
}

/* The bytes that the first event takes, or -1 if they are not all here. */
static int read_event(const struct input *input, struct event *event)
{
    const uint8_t *bytes = input->bytes;
    if (bytes[0] != SEQUENCE_ESCAPE) {
        uint32_t character = 0;
        int used = sequence_read_character(&character, bytes, input->length);
        *event = keys_from_character(character);
        return used;
    }
    if (input->length < 2 || (bytes[1] == 'O' && input->length < 3))
        return -1;
    switch (bytes[1]) {
    case '[':
        return read_control_sequence(input, event);
    case 'O':
        *event = keys_from_keypad(bytes[2]);
        return 3;
    case ']':
    case 'P':
    case '_':
        return skip_string(bytes, input->length);
    case '\\':
        return 2;
    case SEQUENCE_ESCAPE: /* rxvt and PuTTY put one before an arrow, for Alt */
        if (input->length >= 4 && bytes[2] == '[' && bytes[3] >= 'A' && bytes[3] <= 'D')
            return 1;
        /* fall through */
    default:
        *event = keys_from_character(SPECIAL_ESCAPE);
        return 1;
    }
}

/* False if nothing is left of the event. */
static bool follow_paste(struct input *input, struct event *event, micros_t now)
{
    bool is_mark = event->kind == EVENT_PASTE_BEGINS || event->kind == EVENT_PASTE_ENDS;
    bool is_key =
        event->kind == EVENT_KEY || event->kind == EVENT_PRESS || event->kind == EVENT_REPEAT;
    input->is_pasting = is_mark ? event->kind == EVENT_PASTE_BEGINS
                                : input->is_pasting && now - input->last_pasted < PASTE_WAIT;
    if (is_mark || is_key)
        input->last_pasted = now;
    if (!is_key || !input->is_pasting)
        return !is_mark;
    *event = (struct event){.kind = EVENT_PASTED, .text = event->text};
    return event->text != 0;
}

bool input_next(struct input *input, micros_t now, struct event *event)
{
    if (now >= input_deadline(input)) {
        input->escape_was_taken = true;
        *event = keys_from_character(SPECIAL_ESCAPE);
        return true;
    }
    while (input->length > 0) {
        *event = (struct event){0};
        int used = read_event(input, event);
        if (used < 0 && input->length < LONGEST_SEQUENCE)
            return false;
        input->escape_was_taken = false;
        input->length -= used < 0 ? input->length : used;
        memmove(input->bytes, input->bytes + max_int(used, 0), (size_t)input->length);
        if (used > 0 && event->kind != EVENT_NONE && follow_paste(input, event, now))
            return true;
    }
    return false;
}

#include "term/pen.h"

#include "base/text.h"

#include <stdlib.h>

enum { LONGEST_SEQUENCE = 48, BRIGHT = 8 };

/* Sequences are written straight into the buffer: there are hundreds in a frame. */
static uint8_t *begin(const struct pen *pen)
{
    return buffer_room(pen->out, LONGEST_SEQUENCE);
}

static void finish(const struct pen *pen, const uint8_t *end)
{
    pen->out->length = (int)(end - pen->out->bytes);
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999) + (number > 9999);
}

static uint8_t *write_number(uint8_t *to, int number)
{
    uint8_t *end = to + digits(number);
    for (uint8_t *digit = end; digit > to; number /= 10)
        *--digit = (uint8_t)('0' + number % 10);
    return end;
}

static uint8_t *write_text(uint8_t *to, const char *text)
{
    while (*text)
        *to++ = (uint8_t)*text++;
    return to;
}

static int command_cost(int count)
{
    return count == 1 ? 3 : 3 + digits(count);
}

void pen_command(struct pen *pen, int count, char final)
{
    uint8_t *to = write_text(begin(pen), "\033[");
    to = count == 1 ? to : write_number(to, count);
    *to++ = (uint8_t) final;
    finish(pen, to);
}

static void repeat(struct pen *pen, int count, const char *text)
{
    while (count-- > 0)
        buffer_add_text(pen->out, text);
}

static void send_pair(struct pen *pen, int first, int second, char final)
{
    uint8_t *to = write_number(write_text(begin(pen), "\033["), first);
    to = write_number(write_text(to, ";"), second);
    *to++ = (uint8_t) final;
    finish(pen, to);
}

void pen_forget(struct pen *pen)
{
    pen->at.y = pen->fore = pen->back = PEN_UNKNOWN;
}

static int absolute_cost(struct point to)
{
    return 4 + digits(to.y + 1) + digits(to.x + 1);
}

/* Line feed, reverse index and backspace are shorter than a command for a step or two. */
static int vertical_cost(int rows)
{
    return rows >= 0 ? min_int(rows, command_cost(rows)) : min_int(-2 * rows, command_cost(-rows));
}

static int horizontal_cost(const struct pen *pen, int x)
{
    int columns = x - pen->at.x;
    if (columns == 0 || x == 0)
        return columns != 0;
    if (pen->is_pinned)
        return 1 + command_cost(x);
    return columns > 0 ? command_cost(columns) : min_int(-columns, command_cost(-columns));
}

static int relative_cost(const struct pen *pen, struct point to)
{
    bool is_past_edge =
        pen->is_pinned && to.x == pen->at.x && (pen->abilities.slips_past_edge || pen->is_cropped);
    if (pen->at.y == PEN_UNKNOWN || is_past_edge)
        return LONGEST_SEQUENCE;
    return vertical_cost(to.y - pen->at.y) + horizontal_cost(pen, to.x);
}

int pen_move_cost(const struct pen *pen, struct point to)
{
    return min_int(relative_cost(pen, to), absolute_cost(to));
}

static void move_relatively(struct pen *pen, struct point to)
{
    if (to.x != pen->at.x && (to.x == 0 || pen->is_pinned)) {
        buffer_add_text(pen->out, "\r");
        pen->at.x = 0;
        pen->is_pinned = false;
    }
    int rows = to.y - pen->at.y;
    int columns = to.x - pen->at.x;
    if (rows > 3 || rows < -1)
        pen_command(pen, abs(rows), rows > 0 ? 'B' : 'A');
    else
        repeat(pen, abs(rows), rows > 0 ? "\n" : "\033M");
    if (columns > 0 || columns < -3)
        pen_command(pen, abs(columns), columns > 0 ? 'C' : 'D');
    else
        repeat(pen, -columns, "\b");
}

void pen_move(struct pen *pen, struct point to, bool exactly)
{
    if (relative_cost(pen, to) < absolute_cost(to) &&
        !(exactly && pen->is_pinned && to.x == pen->at.x)) {
        move_relatively(pen, to);
    } else {
        send_pair(pen, to.y + 1, to.x + 1, 'H');
        pen->is_pinned = false;
    }
    pen->at = to;
}

/* `base` is 30 for the foreground and 40 for the background. */
static uint8_t *write_colour(const struct pen *pen, uint8_t *to, int base, int colour)
{
    if (colour == PEN_DEFAULT)
        return write_number(to, base + 9);
    if (colour < XTERM_FIRST_FIXED)
        return write_number(to, colour < BRIGHT ? base + colour : base + 60 + colour - BRIGHT);
    to = write_number(to, base + 8);
    if (pen->abilities.colours != COLOURS_24BIT)
        return write_number(write_text(to, ";5;"), colour);
    to = write_text(to, ";2");
    for (int shift = 16; shift >= 0; shift -= 8)
        to = write_number(write_text(to, ";"), (int)(pen->rgb[colour] >> shift & 0xFF));
    return to;
}

void pen_set_colours(struct pen *pen, int fore, int back)
{
    bool new_fore = fore != PEN_ANY && fore != pen->fore;
    bool new_back = back != PEN_ANY && back != pen->back;
    if (!new_fore && !new_back)
        return;
    uint8_t *to = write_text(begin(pen), "\033[");
    if (back == PEN_DEFAULT && (fore == PEN_DEFAULT || fore == PEN_ANY)) {
        pen->fore = pen->back = PEN_DEFAULT;
    } else {
        to = new_fore ? write_colour(pen, to, 30, pen->fore = fore) : to;
        to = new_fore && new_back ? write_text(to, ";") : to;
        to = new_back ? write_colour(pen, to, 40, pen->back = back) : to;
    }
    finish(pen, write_text(to, "m"));
}

void pen_put(struct pen *pen, uint32_t glyph)
{
    uint8_t *to = begin(pen);
    if (glyph <= '~') {
        *to++ = (uint8_t)glyph;
    } else if (!pen->abilities.has_blocks) {
        *to++ = '?';
    } else if (glyph >> 6 == U'▀' >> 6) {
        to = write_text(to, "\xE2\x96");
        *to++ = (uint8_t)(0x80 | (glyph & 0x3F));
    } else {
        to += text_encode((char *)to, glyph);
    }
    finish(pen, to);
    pen->is_pinned = pen->at.x == pen->columns - 1;
    pen->at.x += !pen->is_pinned;
}

void pen_put_text(struct pen *pen, const char *text)
{
    buffer_add_text(pen->out, text);
    pen->at.y = PEN_UNKNOWN;
}

void pen_blank(struct pen *pen, int count, bool goes_on)
{
    bool ends_row = pen->at.x + count == pen->columns && !pen->is_cropped;
    int cost = ends_row ? 3 : command_cost(count) * (goes_on ? 2 : 1);
    if (count <= cost || !pen->abilities.erases_in_colour) {
        while (count-- > 0)
            pen_put(pen, ' ');
    } else if (ends_row) {
        pen_command(pen, 1, 'K');
    } else {
        pen_command(pen, count, 'X');
        if (goes_on)
            pen_move(pen, (struct point){pen->at.x + count, pen->at.y}, false);
    }
}

void pen_scroll(struct pen *pen, int top, int bottom, int count)
{
    send_pair(pen, top + 1, bottom + 1, 'r');
    pen->at.y = PEN_UNKNOWN;
    pen_move(pen, (struct point){0, count > 0 ? bottom : top}, true);
    repeat(pen, abs(count), count > 0 ? "\n" : "\033M");
    buffer_add_text(pen->out, "\033[r");
    pen->at.y = PEN_UNKNOWN;
}

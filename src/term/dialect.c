#include "term/dialect.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <term.h>

/* term(5) lays out the compiled form, in which each capability has the place that its name has in
 * ncurses' lists. These counts reach past the last that is used. */
enum {
    MAGIC_WITH_WIDE_NUMBERS = 01036,
    FLAG_COUNT = 30,
    NUMBER_COUNT = 15,
    STRING_COUNT = 361,
    ABSENT = -1
};

struct capability {
    const char *name;
    int number;
    const char *string;
};

/* It cannot scroll or shift: shift.c does that better, and what ncurses writes stays bounded. */
static const struct capability capabilities[] = {
    {"bce", .number = 1},
    {"msgr", .number = 1},
    {"cols", .number = 80},
    {"lines", .number = 24},
    {"colors", .number = 256},
    {"pairs", .number = 65536},
    {"clear", .string = "\033[H\033[2J"},
    {"cr", .string = "\r"},
    {"cuf", .string = "\033[%p1%dC"},
    {"cup", .string = "\033[%i%p1%d;%p2%dH"},
    {"ech", .string = "\033[%p1%dX"},
    {"el", .string = "\033[K"},
    {"op", .string = "\033[39;49m"},
    {"rep", .string = "%p1%c\033[%p2%{1}%-%db"},
    {"setab", .string = "\033[48;5;%p1%dm"},
    {"setaf", .string = "\033[38;5;%p1%dm"},
    {"sgr0", .string = "\033[m"},
};

static const struct capability *find(const char *name)
{
    for (int i = 0; i < COUNT_OF(capabilities); i++)
        if (strcmp(capabilities[i].name, name) == 0)
            return &capabilities[i];
    return NULL;
}

/* In hexadecimal, low byte first. */
static void add_number(struct buffer *hex, int number, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        unsigned byte = (unsigned)number >> 8 * i;
        buffer_add(hex, &"0123456789abcdef"[byte >> 4 & 15], 1);
        buffer_add(hex, &"0123456789abcdef"[byte & 15], 1);
    }
}

static void add_string(struct buffer *hex, const char *string)
{
    for (size_t i = 0; i <= strlen(string); i++)
        add_number(hex, string[i], 1);
}

char *dialect_entry(void)
{
    struct buffer strings = {0};
    struct buffer body = {0};
    add_string(&body, DIALECT_NAME);
    for (int i = 0; i < FLAG_COUNT; i++)
        add_number(&body, find(boolnames[i]) != NULL, 1);
    add_number(&body, 0, body.length / 2 % 2); /* numbers begin on an even byte */
    for (int i = 0; i < NUMBER_COUNT; i++) {
        const struct capability *found = find(numnames[i]);
        add_number(&body, found ? found->number : ABSENT, 4);
    }
    for (int i = 0; i < STRING_COUNT; i++) {
        const struct capability *found = find(strnames[i]);
        add_number(&body, found ? strings.length / 2 : ABSENT, 2);
        if (found)
            add_string(&strings, found->string);
    }

    const int header[] = {
        MAGIC_WITH_WIDE_NUMBERS, sizeof DIALECT_NAME, FLAG_COUNT, NUMBER_COUNT, STRING_COUNT,
        strings.length / 2};
    struct buffer entry = {0};
    buffer_add_text(&entry, "hex:");
    for (int i = 0; i < COUNT_OF(header); i++)
        add_number(&entry, header[i], 2);
    buffer_add(&entry, body.bytes, body.length);
    buffer_add(&entry, strings.bytes, strings.length);
    buffer_add(&entry, "", 1);
    buffer_free(&body);
    buffer_free(&strings);
    return (char *)entry.bytes;
}

/* Whatever the terminal has to say: keys, mouse buttons, focus, and answers to queries. */
#ifndef TUMBLEDOWN_TERM_EVENT_H
#define TUMBLEDOWN_TERM_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is the lower-case character on it, or one of these. */
enum special_key {
    SPECIAL_TAB = '\t',
    SPECIAL_ENTER = '\r',
    SPECIAL_ESCAPE = 0x1B,
    SPECIAL_BACKSPACE = 0x7F,
    SPECIAL_UP = 0x110000,
    SPECIAL_DOWN,
    SPECIAL_RIGHT,
    SPECIAL_LEFT,
    SPECIAL_MOUSE_LEFT,
    SPECIAL_MOUSE_RIGHT,
    SPECIAL_OTHER,
};

#define EVENT_CONTROL(letter) ((uint32_t)(letter)&0x1F)

enum event_kind {
    EVENT_NONE,
    EVENT_KEY, /* a press or a repeat from a plain terminal, which never says when it ends */
    EVENT_PRESS,
    EVENT_REPEAT,
    EVENT_RELEASE,
    EVENT_PASTED, /* a character, in `text`. It presses no key */
    EVENT_FOCUS_LOST,
    EVENT_INTERRUPTED, /* by a resize, Ctrl-Z or a stalled link */
    EVENT_QUIT,
    /* Answers and marks, which the terminal module keeps to itself. */
    EVENT_STATUS,
    EVENT_ATTRIBUTES,
    EVENT_KEYBOARD_PROTOCOL,
    EVENT_CURSOR, /* `key` is its column and `text` its row, from 1 */
    EVENT_PASTE_BEGINS,
    EVENT_PASTE_ENDS,
};

struct event {
    enum event_kind kind;
    uint32_t key;
    uint32_t latin; /* the key in that place on a US keyboard, if this one is not Latin */
    uint32_t text;  /* what it types, or 0 */
};

#endif

/* Turns the terminal's bytes into events, however the network has split or bunched them. */
#ifndef TUMBLEDOWN_TERM_INPUT_H
#define TUMBLEDOWN_TERM_INPUT_H

#include "base/clock.h"
#include "term/event.h"

enum { INPUT_CAPACITY = 1024 };

/* A zeroed one is ready for use. */
struct input {
    uint8_t bytes[INPUT_CAPACITY];
    int length;
    micros_t last_byte;
    bool escape_was_taken; /* as the Esc key, though the rest of a sequence may yet follow it */
    bool has_protocol;     /* the kitty keyboard protocol is on */
    bool is_pasting;       /* so that keys are dropped */
    micros_t last_pasted;
};

int input_room(const struct input *input);
/* At most input_room() bytes. */
void input_feed(struct input *input, const uint8_t *bytes, int length, micros_t now);
/* False when there is no whole event. */
bool input_next(struct input *input, micros_t now, struct event *event);
/* When a lone ESC will count as the Esc key. */
micros_t input_deadline(const struct input *input);

#endif

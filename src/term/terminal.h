/* The terminal as the game sees it: pictures go out, paced to the link, and events come in. */
#ifndef TUMBLEDOWN_TERM_TERMINAL_H
#define TUMBLEDOWN_TERM_TERMINAL_H

#include "term/input.h"
#include "term/inquiry.h"
#include "term/screen.h"

struct terminal_options {
    enum colours colours;
    bool ascii;
    bool may_suspend;
    struct point most_size; /* a larger window is drawn in its top left corner */
};

struct terminal {
    struct terminal_options options;
    struct screen *screen;
    struct input input;
    struct inquiry inquiry;
    struct buffer out; /* what the tty has not taken yet */
    struct point size; /* in cells, of what is drawn */
    bool is_cropped;
    int64_t bytes_read;
    micros_t last_write;

    bool is_stale; /* the screen needs a picture even if nothing has changed */
    bool is_interrupted, is_stalled, must_quit;
};

bool terminal_open(struct terminal *terminal, struct terminal_options options,
                   struct palette palette, struct error *error);
void terminal_close(struct terminal *terminal);
/* Sleeps until that time at the latest. */
void terminal_wait(struct terminal *terminal, micros_t until);
bool terminal_next_event(struct terminal *terminal, micros_t now, struct event *event);
/* The earliest time for a picture: `now` if one may go. Something arriving may bring it nearer. */
micros_t terminal_next_frame(struct terminal *terminal, micros_t now);
/* When the picture was drawn, at the latest, that was on screen at a key which comes now. */
micros_t terminal_seen_time(const struct terminal *terminal, micros_t now);
void terminal_draw(struct terminal *terminal, const struct picture *picture, micros_t now);

#endif

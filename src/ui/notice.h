/* What the player is told outside the page: on the bottom rows, and after the program ends. */
#ifndef TUMBLEDOWN_UI_NOTICE_H
#define TUMBLEDOWN_UI_NOTICE_H

#include "base/clock.h"
#include "base/error.h"
#include "base/picture.h"

enum notice_kind {
    NOTICE_PASSING,
    NOTICE_PASSING_GOOD,
    NOTICE_LASTING, /* until the next */
    NOTICE_LASTING_GOOD,
};

/* A zeroed one says nothing. */
struct notice {
    char text[ERROR_CAPACITY];
    enum notice_kind kind;
    micros_t until;       /* 0 while it is new */
    const char *secret;   /* a folder that is left out of any path, or NULL */
    struct error at_exit; /* printed once the terminal is restored, if not empty */
};

/* An empty text takes the notice away. */
void notice_show(struct notice *notice, enum notice_kind kind, const char *text);
void notice_hide_secret(const struct notice *notice, char *text);
/* Shows an error that must not be missed, now and at exit. */
void notice_keep(struct notice *notice, const struct error *error);
/* Takes it away when its time is up. True if what it says has changed since the last call. */
bool notice_update(struct notice *notice, micros_t now);
void notice_draw(const struct notice *notice, struct picture *picture);

#endif

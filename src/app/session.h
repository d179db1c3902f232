/* A visit to the terminal: the loop, and what its pages share. */
#ifndef TUMBLEDOWN_APP_SESSION_H
#define TUMBLEDOWN_APP_SESSION_H

#include "app/controls.h"
#include "app/run.h"
#include "draw/ink.h"
#include "draw/view.h"
#include "term/terminal.h"

enum { SESSION_LEAST_COLUMNS = 40, SESSION_LEAST_ROWS = 12, MENU_LABEL_CAPACITY = 160 };

struct session;

/* A key that has just gone down or repeated, with what it is bound to. */
struct key {
    struct event event;
    actions_t actions;
};

/* What is on screen and takes the keys. Any function but `draw` may be NULL. */
struct page {
    void (*key)(struct session *session, struct key key);
    /* Focus was lost, the window resized, the program suspended, or the link stalled. */
    void (*interrupt)(struct session *session);
    /* The time between ticks, or 0 while nothing moves. */
    micros_t (*tick_period)(const struct session *session);
    void (*tick)(struct session *session);
    void (*draw)(struct session *session);
    bool takes_text; /* so that no letter quits */
};

enum play_mode { PLAY_RUNNING, PLAY_PAUSED, PLAY_COUNTING, PLAY_HELP, PLAY_MAP };

struct play {
    enum play_mode mode;
    bool must_count; /* the player did not ask for this pause */
    int count_ticks;
};

struct theatre {
    struct replay replay;
    int speed; /* an index of the speeds */
    int shown_leg;
    bool is_paused, came_from_menu;
};

struct menu_item {
    char label[MENU_LABEL_CAPACITY];
    void (*choose)(struct session *session, int value); /* NULL for a line that is only shown */
    int value;
};

struct menu {
    struct menu_item *items;
    int count, capacity, chosen;
    char title[MENU_LABEL_CAPACITY]; /* empty under the logo */
    void (*back)(struct session *session, int value);
    struct rankings rankings;
    int board; /* of `rankings`, being shown */
    bool shows_help;
};

struct watch {
    struct stage_entry entry; /* has no path if nothing is watched */
    bool is_demo;
    struct sources sources;
    struct verdict verdict;
    uint64_t stamp;
    micros_t next_look;
};

struct session {
    struct context *context;
    const struct page *page;
    struct terminal terminal;
    struct swatch palette[INK_COUNT];
    struct picture picture;
    struct view view;
    int viewed_ground;
    struct controls controls;
    struct run run;
    int best_px; /* in this visit, in case scores cannot be saved */
    struct play play;
    struct theatre theatre;
    struct menu menu;
    struct watch watch;
    char typed_name[LABEL_CAPACITY];
    struct error notice; /* on the bottom row, if not empty */
    micros_t notice_until;
    bool notice_is_good;
    struct error farewell; /* printed once the terminal is restored, if not empty */
    micros_t now, last_key;
    bool is_changed, must_quit;
};

/* On the heap, with no page yet. */
struct session *session_make(struct context *context);
/* Takes over the terminal and shows the page, if there is one, until the player leaves. Frees it.
 */
enum exit_status session_run(struct session *session);
void session_show(struct session *session, const struct page *page);
void session_notify(struct session *session, const struct error *notice);

static inline bool key_is(struct key key, enum action action)
{
    return key.actions & ACTION_BIT(action);
}

#endif

/* A visit to the terminal: a stack of pages, and the little that they share. The top page is on
 * screen and takes the keys. When it closes, the one that opened it is back. */
#ifndef TUMBLEDOWN_UI_SESSION_H
#define TUMBLEDOWN_UI_SESSION_H

#include "term/terminal.h"
#include "ui/controls.h"
#include "ui/run_view.h"

/* A key that has just gone down or repeated, with what it is bound to. */
struct key {
    struct event event;
    actions_t actions;
};

enum page_state { PAGE_COVERED, PAGE_SHOWN, PAGE_CLOSING, PAGE_STEPPING_ASIDE };

/* The start of each page's own structure. */
struct page {
    const struct page_type *type;
    struct session *session;
    struct page *opener; /* NULL for the first */
    enum page_state state;
    const struct game_type *game; /* that the controls are for, or NULL */
};

/* Any function but `draw` may be NULL. */
struct page_type {
    size_t bytes; /* of its own structure */
    /* It has come to the top, at first or again. */
    void (*show)(struct page *page);
    void (*key)(struct page *page, struct key key);
    /* A key has gone down, repeated or come up, and the controls have followed it. */
    void (*steer)(struct page *page);
    /* Focus was lost, the window resized, the program suspended, or the link stalled. */
    void (*interrupt)(struct page *page);
    /* The time between ticks, or 0 while nothing moves. */
    micros_t (*tick_period)(const struct page *page);
    void (*tick)(struct page *page);
    /* For work that goes on while it is covered. Returns when it should next be called. */
    micros_t (*poll)(struct page *page);
    void (*draw)(struct page *page, struct picture *picture);
    /* What the other guests are to see of this one. Without it they are in the menus. */
    void (*tell)(const struct page *page, struct whereabouts *whereabouts);
    /* What its structure holds, and not the structure itself. */
    void (*free)(struct page *page);
    bool takes_text; /* so that no letter quits, and what is pasted comes as keys */
};

struct session {
    const struct options *options;
    struct run_context *context;
    struct page *top;
    struct page *aside; /* a run that waits while the player is in the menus, or NULL */
    struct terminal terminal;
    struct controls controls;
    struct notice notice;
    struct run_view showcase; /* the autopilot's game behind the menus */
    micros_t now;
    micros_t seen; /* when the picture was drawn that was on screen at a key which comes now */
    micros_t last_key;
    struct session_tally {
        int pictures, lost_ticks;
    } tally;
    bool is_changed, must_quit;
    bool knows_player; /* and has taken up what was learnt of their keyboard */
};

/* On the heap, with no page yet. */
struct session *session_make(const struct options *options, struct run_context *context);
/* Which saves their runs. */
void session_close_pages(struct session *session);
/* Closes every page, and leaves in *error what is to be said at exit, if anything. */
void session_delete(struct session *session, struct error *error);
/* Carries out what pages have asked for. Call it after each of their functions. */
void session_settle(struct session *session);
/* Tries again what could not be saved, and tells the player. Returns when to call it next. */
micros_t session_keep_records(struct session *session, bool is_at_rest);
void session_tell_whereabouts(struct session *session);
/* With a reason, which is printed once the terminal is restored. */
void session_end(struct session *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Sets `seen`, where a delay of under a tick counts as none. */
void session_look_back(struct session *session, micros_t seen);
/* Unless the top page `is_shown`, the key can only quit. */
void session_take_key(struct session *session, struct event event, bool is_shown);
/* Shows the error if this is given false, and returns what it was given. */
bool session_report(struct session *session, bool has_succeeded, const struct error *error);
struct key_names session_key_names(const struct session *session);

/* Puts a page on top, zeroed but for its `struct page`. */
void *page_open(struct session *session, const struct page_type *type);
/* It lasts until its function has returned. With no opener, the visit ends. */
void page_close(struct page *page);
/* Has its `show` called again. */
void page_refresh(struct page *page);
/* Like closing, but it waits in `aside`. */
void page_step_aside(struct page *page);
void page_bring_back(struct session *session);
void page_close_aside(struct session *session);

static inline bool key_is(struct key key, enum action action)
{
    return key.actions & ACTION_BIT(action);
}

#endif

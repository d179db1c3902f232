/* The program's own pages, run without a terminal or a clock. */
#ifndef TUMBLEDOWN_SUPPORT_STUDIO_H
#define TUMBLEDOWN_SUPPORT_STUDIO_H

#include "ui/pages/pages.h"

struct studio {
    struct options options;
    struct run_context context;
    struct session *session;
    struct swatch palette[INK_COUNT];
    struct picture picture;
    struct run_view *shown; /* on the page that studio_play() opened, or NULL */
    struct run *run;        /* that page's, or else `own` */
    struct run own;
};

/* In the sandbox, with these options; it has no page yet. */
struct studio *studio_open(int columns, int rows, const char *const *options);
/* Closes any pages, and opens that of a demo or of play. */
void studio_play(struct studio *studio, struct run_request request);
/* The autopilot's demo. `stage` may be NULL. */
struct studio *studio_demo(int columns, int rows, enum game_kind game, const char *stage, int seed);
void studio_start_leg_again(struct run *run, struct game_setup setup);
/* Starts again further into a run: after this many stages, or at the start of this land. */
void studio_skip_ahead(struct studio *studio, int number);
void studio_close(struct studio *studio);

/* These work on the top page. */
micros_t studio_tick_period(struct studio *studio);
void studio_tick(struct studio *studio);
void studio_press(struct studio *studio, uint32_t key);
/* Goes down a menu to the item that begins so, and chooses it. */
void studio_choose(struct studio *studio, const char *item);
const struct picture *studio_draw(struct studio *studio);
/* The letters of a new picture, by rows. It lasts until the next call. */
const char *studio_text(struct studio *studio);

#endif

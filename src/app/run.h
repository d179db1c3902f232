/* One run of a game, from its first stage to its score. */
#ifndef TUMBLEDOWN_APP_RUN_H
#define TUMBLEDOWN_APP_RUN_H

#include "app/archive.h"
#include "app/ghost.h"
#include "stage/pack.h"

enum run_purpose {
    RUN_FOR_SCORE,
    RUN_FOR_DEMO, /* the autopilot's, kept only by --record */
    RUN_UNKEPT,   /* behind the menu, or of a stage that is being painted */
};

/* What to play. */
struct outing {
    enum game_kind game;
    enum run_purpose purpose;
    bool is_daily;
    struct stage *stage; /* NULL for the campaign or for endless hills. The run takes it over */
    struct pack *pack;   /* in place of the campaign, or NULL. Likewise */
};

/* One stage of a run, being played. */
struct leg {
    struct stage *stage; /* NULL in endless hills */
    struct game_setup setup;
    struct game *game;
    int ticks;
};

/* Zero it and set `context`. */
struct run {
    const struct context *context;
    struct run_header header;
    enum run_purpose purpose;
    bool is_daily;
    struct pack *pack;
    struct leg leg;
    struct scene scene;
    int ground_number; /* changes whenever the ground does */
    bool was_played;   /* for long enough to be worth keeping */
    bool is_over;
    struct rivals rivals;
    struct ghost ghost;
    struct archive archive;
};

/* On failure, any run that was going on is untouched. */
bool run_start(struct run *run, struct outing outing, struct error *error);
/* Goes on with the newest unfinished run. */
bool run_resume(struct run *run, struct error *error);
/* Ends this run with the score that it has, and starts another like it. */
bool run_restart(struct run *run, struct error *error);
void run_step(struct run *run, buttons_t buttons);
/* Plays a new version of the stage, which it takes over, with the player where they were. */
bool run_swap_stage(struct run *run, struct stage *stage, struct error *error);
/* Stops, leaving a run that is not over to be resumed. */
void run_leave(struct run *run);

#endif

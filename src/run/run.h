/* One run of a game, from its first stage to its score. */
#ifndef TUMBLEDOWN_RUN_RUN_H
#define TUMBLEDOWN_RUN_RUN_H

#include "run/ghost.h"
#include "run/request.h"
#include "run/saver.h"

/* One stage of a run, being played. */
struct leg {
    struct stage *stage; /* NULL in endless hills */
    struct game_setup setup;
    struct game *game;
    int ticks;
};

/* Zero it and set `context`. */
struct run {
    struct run_context *context;
    struct run_header header;
    enum run_purpose purpose;
    bool is_daily;
    struct pack *pack;
    struct leg leg;
    struct scene scene;
    int ground_number; /* changes whenever the ground does */
    bool was_played;   /* a button has been pressed, and so it is a run */
    bool is_over;
    char name[BOARD_RUN_CAPACITY]; /* in the records, or empty */
    struct scores_records best;    /* on its board, before it */
    struct ghost ghost;
    struct saver saver;
};

/* On failure, any run that was going on is untouched. */
bool run_start(struct run *run, struct run_request request, struct error *error);

/* With the score that it has. */
void run_end(struct run *run);
/* Ends this run, and starts another like it. */
bool run_restart(struct run *run, bool keeps_seed, struct error *error);
void run_step(struct run *run, buttons_t buttons);
/* Plays a new version of the stage, which it takes over, with the player where they were. */
bool run_swap_stage(struct run *run, struct stage *stage, struct error *error);
/* Writes out all that it has, to go on later. False if there is nothing to come back to. */
bool run_set_aside(struct run *run);
/* Stops, leaving a run that is not over to be resumed. */
void run_leave(struct run *run);

/* For a run that is being resumed, once its header, purpose and pack are set. The first takes over
 * the leg; the second follows the saver's start; the third comes last. */
void run_take_up(struct run *run, struct leg leg);
void run_write_terms(struct run *run);
void run_go_on_if_over(struct run *run);

/* How far it has got, as its game measures that. */
static inline int run_progress(const struct run *run)
{
    return run->leg.game->type->progress(&run->scene.status, run->leg.setup.stages_cleared);
}

#endif

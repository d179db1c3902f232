/* Makes a key count at the picture that was on screen when it was pressed.
 *
 * The run itself is stepped only as far as the player is known to have seen, which is where the
 * next key can still arrive; so all that it records and scores is final. What is shown is a copy,
 * played on to the present as if the keys stayed as they are, and played again when they change. */
#ifndef TUMBLEDOWN_RUN_REWIND_H
#define TUMBLEDOWN_RUN_REWIND_H

#include "base/clock.h"
#include "run/run.h"

#define REWIND_AT_MOST MILLISECONDS(250)
#define REWIND_NO_DELAY CLOCK_NEVER /* as a time of seeing */

enum { REWIND_PICTURES = 32, REWIND_MOST_INTENTS = 8 };

/* What the next ticks take, one each. The last stays, without its presses. */
struct intents {
    struct intent items[REWIND_MOST_INTENTS];
    int count;
};

/* Times of seeing are those at which the picture that was on screen had been noted. */
struct rewind {
    struct run *run;
    micros_t period;
    int ground_number;             /* of the run's that the rest is for */
    int present_tick, ahead_ticks; /* of the run */
    struct intents intents;
    struct noted_picture {
        micros_t time;
        int tick;
    } pictures[REWIND_PICTURES];
    int picture_count;

    struct game *copy; /* at the present, unless it is stale */
    struct intents copy_intents;
    bool is_stale, is_holding;
    bool has_scene; /* that is not the run's */
    struct scene scene;
    struct vector ease; /* from where the player is to where they are drawn */
};

/* Zero it first. It also starts over by itself whenever the run's ground changes. */
void rewind_open(struct rewind *rewind, struct run *run, micros_t period);
void rewind_close(struct rewind *rewind);
/* For a run that starts with a key: moves the present on by as long as that key took to come. */
void rewind_start_late(struct rewind *rewind, micros_t now, micros_t seen);
void rewind_intend(struct rewind *rewind, struct intent intent, micros_t seen);
void rewind_tick(struct rewind *rewind, micros_t seen);
/* Makes every tick final. */
void rewind_finish(struct rewind *rewind);

/* The present as it is to be drawn, and its game, for the gauges. */
const struct scene *rewind_scene(struct rewind *rewind);
const struct game *rewind_game(struct rewind *rewind);
void rewind_note_picture(struct rewind *rewind, micros_t now);

#endif

/* An autopilot's whole race, played once beforehand. Several rivals then run along it, each at a
 * pace of its own, for the cost of one. */
#ifndef TUMBLEDOWN_RUN_TRAIL_H
#define TUMBLEDOWN_RUN_TRAIL_H

#include "base/buffer.h"
#include "game/game.h"

/* A zeroed one is empty. */
struct trail {
    struct buffer scenes; /* of the player alone, as a replay stores them */
};

/* A zeroed one stands at the start, once it has been given a pace. */
struct trail_runner {
    int pace_percent;
    int ticks, effort; /* of the race; and towards the trail's next tick */
    int offset;
    struct scene scene; /* with its own clock */
    int trail_ticks;
};

void trail_make(struct trail *trail, const struct game_type *type, const struct stage *stage,
                struct game_setup setup, int most_ticks);
void trail_free(struct trail *trail);
/* Of a race's autopilots, from 0 for the best. */
int trail_pace_percent(const struct game_type *type, int number);
/* Only forwards. */
void trail_run_to(const struct trail *trail, struct trail_runner *runner, int ticks);

#endif

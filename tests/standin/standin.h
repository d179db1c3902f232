/* A stand-in for a player. It knows the stage as a picture of it shows it, and sees only the scenes
 * that reach its screen. It reacts in 200 to 250 ms with 40 ms of scatter, knows nothing of the
 * link, and types on a modelled keyboard. */
#ifndef TUMBLEDOWN_STANDIN_STANDIN_H
#define TUMBLEDOWN_STANDIN_STANDIN_H

#include "support/desk.h"

struct standin_result {
    int wins;
    double mean; /* of how far it got: in hundredths of a stage, or in metres */
};

/* A stage of the campaign, with one life, on seeds from `first_seed`. */
struct standin_result standin_girders(int stage_index, int first_seed, int seeds,
                                      struct desk_setup setup);
/* Endless hills, by taps or else by the throttle. Lasting two minutes is a win. */
struct standin_result standin_hills(bool taps, int first_seed, int seeds, struct desk_setup setup);

#endif

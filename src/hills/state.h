/* Everything in a hills game that changes. It holds no pointers, so a copy can be played ahead. */
#ifndef TUMBLEDOWN_HILLS_STATE_H
#define TUMBLEDOWN_HILLS_STATE_H

#include "game/buttons.h"
#include "game/effects.h"
#include "hills/cart.h"

enum {
    HILLS_TANK_TICKS = 30 * TICKS_PER_SECOND,
    HILLS_CHECKPOINT_PX = 100 * SCENE_PX_PER_METRE,
    HILLS_FLYING_TICKS = TICKS_PER_SECOND / 2,
    HILLS_TAKEN_BITS = 1024,
};

struct stunts {
    int air_ticks, wheelie_ticks, crate_air_ticks;
    double air_turn; /* radians since the wheels left the ground */
};

struct hills_state {
    int tick;
    int driving_ticks; /* since the first pedal, which starts the fuel and the clock */
    int race_ticks;
    int put_back_x; /* after the last mistake in a race. The next is further on */
    enum phase phase;
    int phase_ticks;
    enum news news;
    int news_points, news_ticks;
    struct cart cart;
    struct stunts stunts;
    double zoom;
    int furthest_x; /* of the crate */
    int points;     /* beside those for distance */
    int fuel_ticks, dry_ticks;
    int checkpoint_px, checkpoint_tick;
    double wedge_x;
    int wedge_ticks;
    uint8_t taken[HILLS_TAKEN_BITS / 8]; /* a bit for each item near the cart, by its number */
    struct effects effects;
};

static inline struct point hills_point(struct vector place)
{
    return (struct point){floor_int(place.x), floor_int(place.y)};
}

static inline bool hills_is_taken(const struct hills_state *state, int item_number)
{
    return state->taken[item_number % HILLS_TAKEN_BITS / 8] >> item_number % 8 & 1;
}

#endif

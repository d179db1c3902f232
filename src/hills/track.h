/* What the cart drives over: a painted course, or endless hills that depend on the seed alone.
 * The rules only read it. */
#ifndef TUMBLEDOWN_HILLS_TRACK_H
#define TUMBLEDOWN_HILLS_TRACK_H

#include "game/game.h"
#include "game/lands.h"
#include "hills/items.h"

enum { TRACK_MOUNTAINS = 3 }; /* as many as the ground ahead of the start can take */

struct track {
    const struct stage *course; /* NULL for endless hills */
    struct grid ring;
    struct mountain
        mountains[TRACK_MOUNTAINS]; /* the newest last; zeroed where there is none yet */
    struct random terrain_random, item_random;
    struct items items;
    struct point start; /* on the ground */
    int zero_x;         /* where distances are measured from */
    int finish_x;       /* INT_MAX for endless hills, but in a race */

    bool needs_fuel;
    bool is_race; /* and so has no coins or cans */
};

bool track_open(struct track *track, const struct stage *course, struct game_setup setup,
                struct error *error);
void track_close(struct track *track);
/* Keeps endless ground filled ahead of x. */
void track_reach(struct track *track, int x);
/* The ground's surface at or below a point, or the grid's height if there is none. */
int track_surface_below(const struct track *track, struct point from);
struct handling track_handling(const struct track *track, int x);

static inline const struct grid *track_grid(const struct track *track)
{
    return track->course ? &track->course->grid : &track->ring;
}

#endif

/* The probes that tell a walker about girders and ladders. A walker's place is its `feet`: x is
 * its centre, and y is the row under its soles, which on the ground is the surface. */
#ifndef TUMBLEDOWN_GRID_PROBE_H
#define TUMBLEDOWN_GRID_PROBE_H

#include "base/maths.h"
#include "grid/grid.h"

enum {
    PROBE_BODY_PX = 8,
    PROBE_LADDER_REACH_PX = 8,
    LIFT_SPACING_PX = 64,
    LIFT_THICKNESS_PX = 4,
    MOST_RIVETS = 64,
};

/* The grid at one moment: with its lifts where they are now, and without its pulled rivets. */
struct ground {
    const struct grid *grid;
    int lift_travel_px;
    bool lifts_just_moved;
    int belt_push_px; /* this tick, along a belt painted as going right */
    const struct box *rivets;
    uint64_t pulled_rivets; /* a bit for each of `rivets` */
};

enum footing { FOOTING_FLOATING, FOOTING_ON_GROUND, FOOTING_LEFT_UP, FOOTING_RIGHT_UP };

/* The column of the left (-1) or right (+1) foot. */
static inline int probe_foot_x(struct point feet, int side)
{
    return side < 0 ? feet.x - PROBE_BODY_PX / 2 : feet.x + PROBE_BODY_PX / 2 - 1;
}

/* For a lift's shaft or a rivet. */
bool probe_is_solid_now(const struct ground *ground, enum material material, int x, int y);

static inline bool probe_is_solid(const struct ground *ground, int x, int y)
{
    enum material material = grid_at(ground->grid, x, y);
    if (material <= MATERIAL_LADDER)
        return false;
    return material == MATERIAL_GIRDER || probe_is_solid_now(ground, material, x, y);
}
enum footing probe_footing(const struct ground *ground, struct point feet);
/* Whether either foot is inside a girder. */
bool probe_is_sunk(const struct ground *ground, struct point feet);
/* Whether either foot rests on a girder's top surface. */
bool probe_is_on_top(const struct ground *ground, struct point feet);
/* Whether either foot rests on something solid of this material. */
bool probe_stands_on(const struct ground *ground, struct point feet, enum material material);
/* Whether `row` has ladder on both sides of x. If so, sets *centre_x, which may be NULL. */
bool probe_ladder(const struct grid *grid, int x, int row, int *centre_x);

#endif

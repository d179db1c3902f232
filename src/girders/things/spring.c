/* Springs bound along their girder on a steady beat, then drop through everything below its end. */
#include "girders/body.h"
#include "girders/things/enemy.h"

enum {

    GAP_TICKS = 210,
    GAP_TICKS_PER_DIFFICULTY = 15,
    HOP_TICKS = 48,
    HOP_PX = 22,
    SQUASHED_TICKS = 5,
};

static void release(const struct turn *turn)
{
    int gap_ticks = GAP_TICKS - GAP_TICKS_PER_DIFFICULTY * girders_difficulty(turn->state);
    enemy_release(turn, ENEMY_SPRING,
                  gap_ticks / max_int(enemy_spots(turn->layout, ENEMY_SPRING)->count, 1), 0);
}

static int ticks_into_hop(const struct enemy *spring)
{
    return max_int(spring->age_ticks - ENEMY_WAIT_TICKS, 0) % HOP_TICKS;
}

/* The hop is measured from a body that walks the girder below it, at `lowest_y`. */
static bool step(const struct turn *turn, struct enemy *spring)
{
    if (spring->motion == MOTION_DROPPING) {
        spring->feet.y++;
        return true;
    }
    struct point shadow = {spring->feet.x, spring->lowest_y};
    if (!body_walk(&turn->ground, &shadow, spring->direction) ||
        !probe_is_on_top(&turn->ground, shadow))
        spring->motion = MOTION_DROPPING;
    int ticks = ticks_into_hop(spring);
    spring->lowest_y = shadow.y;
    spring->feet = (struct point){shadow.x, shadow.y - 4 * HOP_PX * ticks * (HOP_TICKS - ticks) /
                                                           (HOP_TICKS * HOP_TICKS)};
    return true;
}

static void show(const struct enemy *spring, struct sprite *sprite)
{
    bool squashed = spring->motion == MOTION_ALONG &&
                    (ticks_into_hop(spring) + SQUASHED_TICKS) % HOP_TICKS < 2 * SQUASHED_TICKS;
    sprite->pose = squashed;
}

const struct enemy_type spring_type = {
    .source = SOURCE_VILLAIN, .release = release, .step = step, .show = show};

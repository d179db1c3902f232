#include "girders/lookout.h"

#include "girders/body.h"
#include "girders/things/machines.h"

#include <stdlib.h>

enum {
    BELT_MARGIN_PX = 12, /* a belt goes on where the hero stops */
    LONGEST_FALL_TICKS = 2 * TICKS_PER_SECOND,
};

static bool is_held_up(const struct ground *ground, int x, int y, bool by_lift)
{
    for (int row = y; row <= y + BODY_CLIMBABLE_PX; row++) {
        enum material material = grid_at(ground->grid, x, row);
        if (probe_is_solid(ground, x, row) &&
            by_lift == (material == MATERIAL_SHAFT_UP || material == MATERIAL_SHAFT_DOWN))
            return true;
    }
    return false;
}

/* Walks one pixel, unless that is into a wall or over an edge. */
static bool step_safely(const struct ground *ground, struct point *feet, int direction,
                        bool is_on_lift)
{
    return body_walk(ground, feet, direction) && probe_is_on_top(ground, *feet) &&
           (is_held_up(ground, probe_foot_x(*feet, direction), feet->y, is_on_lift) ||
            is_held_up(ground, feet->x - (direction < 0), feet->y, is_on_lift));
}

bool lookout_is_safe_step(const struct ground *ground, struct point feet, int direction)
{
    bool is_on_lift = lift_is_under(ground, feet) && !is_held_up(ground, feet.x, feet.y, false);
    bool is_on_belt = probe_stands_on(ground, feet, MATERIAL_BELT_LEFT) ||
                      probe_stands_on(ground, feet, MATERIAL_BELT_RIGHT);
    for (int px = 0; px <= (is_on_belt ? BELT_MARGIN_PX : 0); px++) {
        int x = feet.x;
        if (!step_safely(ground, &feet, direction, is_on_lift))
            return feet.x == x; /* a wall does no harm */
    }
    return true;
}

static bool is_whole(const struct ground *ground, struct point feet, int wish)
{
    enum climb climb = CLIMB_MOVED;
    for (int y = feet.y - wish; climb == CLIMB_MOVED && feet.y != y;) {
        y = feet.y;
        climb = body_climb(ground, &feet, wish);
    }
    return climb == CLIMB_ARRIVED;
}

static int find_ladder(const struct ground *ground, struct point feet, int direction, int wish,
                       int reach_px, bool must_be_whole)
{
    for (int px = 0, centre_x = 0; px <= reach_px; px++) {
        if (body_finds_ladder(ground, feet, wish, &centre_x) &&
            (!must_be_whole || (centre_x == feet.x && is_whole(ground, feet, wish))))
            return centre_x;
        if (!step_safely(ground, &feet, direction, false))
            break;
    }
    return 0;
}

int lookout_nearest_ladder(const struct ground *ground, const struct hero *hero, int wish,
                           int reach_px)
{
    int ahead = find_ladder(ground, hero->feet, hero->facing, wish, reach_px, false);
    int behind = find_ladder(ground, hero->feet, -hero->facing, wish, reach_px, false);
    return !ahead || (behind && abs(behind - hero->feet.x) < abs(ahead - hero->feet.x)) ? behind
                                                                                        : ahead;
}

int lookout_whole_ladder(const struct ground *ground, struct point feet, int direction, int wish,
                         int reach_px)
{
    return find_ladder(ground, feet, direction, wish, reach_px, true);
}

bool lookout_is_falling_to_death(const struct girders_state *state, const struct layout *layout)
{
    struct hero hero = state->hero;
    if (hero_may_jump(&hero))
        return false;
    for (int ticks = 1; ticks < LONGEST_FALL_TICKS && hero.mode == HERO_FALLING; ticks++) {
        struct ground ground = layout_ground(layout, state->tick + ticks, state->pulled_rivets);
        if (hero_step(&hero, &ground, 0) == HERO_DIES)
            return true;
    }
    return hero.mode == HERO_FALLING;
}

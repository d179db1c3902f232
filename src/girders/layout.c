#include "girders/layout.h"

#include "girders/things/machines.h"

#include <stdlib.h>

enum { GOAL_REACH_PX = 8, GOAL_HEIGHT_PX = 4 };

struct layout layout_without_dangers(const struct layout *layout)
{
    struct layout safe = *layout;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        safe.spots[paint].count = 0;
    return safe;
}

struct ground layout_ground(const struct layout *layout, int tick, uint64_t pulled_rivets)
{
    struct ground ground = {
        .grid = &layout->stage->grid,
        .belt_push_px = belt_travel_px(tick) - belt_travel_px(tick - 1),
        .rivets = layout->rivets,
        .pulled_rivets = pulled_rivets,
    };
    lift_set_time(&ground, tick);
    return ground;
}

bool layout_is_at_goal(const struct layout *layout, struct point feet)
{
    return abs(feet.x - layout->goal.x) <= GOAL_REACH_PX &&
           abs(feet.y - layout->goal.y) <= GOAL_HEIGHT_PX;
}

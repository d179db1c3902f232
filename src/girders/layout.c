#include "girders/layout.h"

#include "girders/belt.h"
#include "girders/body.h"
#include "girders/defaults.h"
#include "girders/lift.h"

#include <stdlib.h>

enum { GOAL_REACH_PX = 8, GOAL_HEIGHT_PX = 4, MOST_MACHINES = 32 };

static struct spots *spots_for(struct layout *layout, enum paint paint)
{
    bool is_single = paint == PAINT_START || paint == PAINT_GOAL;
    return legend_is_thing(paint) && !is_single ? &layout->spots[paint] : NULL;
}

static bool stand(const struct layout *layout, const struct marker *marker, struct point *feet,
                  struct error *error)
{
    struct point centre = box_centre(marker->box);
    struct ground ground = layout_ground(layout, 0, 0);
    *feet = centre;
    if (body_settle(&ground, feet))
        return true;
    return error_set(error, "the %s at x=%d y=%d has no girder below it",
                     legend[marker->paint].name, centre.x, centre.y);
}

static bool add_marker(struct layout *layout, const struct marker *marker, int *machines,
                       struct error *error)
{
    struct spots *spots = spots_for(layout, marker->paint);
    if (spots && spots->count == LAYOUT_MOST_OF_A_KIND)
        return error_set(error, "too many %s markers: the most is %d", legend[marker->paint].name,
                         LAYOUT_MOST_OF_A_KIND);
    if (spots)
        return stand(layout, marker, &spots->feet[spots->count++], error);
    if (marker->paint == PAINT_RIVET && layout->rivet_count == MOST_RIVETS)
        return error_set(error, "too many rivets: the most is %d", MOST_RIVETS);
    if (marker->paint == PAINT_RIVET)
        layout->rivets[layout->rivet_count++] = marker->box;
    else if (legend[marker->paint].material != MATERIAL_EMPTY && ++*machines > MOST_MACHINES)
        return error_set(error, "too many belts and lifts: the most is %d", MOST_MACHINES);
    return true;
}

bool layout_make(struct layout *layout, const struct stage *stage, struct error *error)
{
    *layout = (struct layout){.stage = stage};
    for (int i = 0, machines = 0; i < stage->marker_count; i++)
        if (!add_marker(layout, &stage->markers[i], &machines, error))
            return false;
    const struct marker *start = stage_marker(stage, PAINT_START);
    const struct marker *goal = stage_marker(stage, PAINT_GOAL);
    if (!(start ? stand(layout, start, &layout->start, error)
                : defaults_place_start(layout, error)))
        return false;
    layout->has_goal = goal || layout->rivet_count == 0;
    if (goal)
        return stand(layout, goal, &layout->goal, error);
    return !layout->has_goal || defaults_place_rest(layout, error);
}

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

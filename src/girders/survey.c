#include "girders/survey.h"

#include "girders/body.h"
#include "girders/pilot/summit.h"

#include <stdlib.h>

enum {
    START_X = 30,
    DRUM_LEFT_PX = 18,
    SOURCE_X = 28,
    LEAST_FLOOR_PX = 16,
    GOAL_INSET_PX = 26,
    LEAST_JOURNEY_PX = 12,
    MOST_MACHINES = 32,
    EFFORT = 10000000, /* half of a search's */
};

/* As far as a walk of up to `most_px` gets with both feet over the girder. */
static struct point stroll(const struct ground *ground, struct point feet, int direction,
                           int most_px)
{
    for (struct point next = feet; most_px > 0 && body_walk(ground, &next, direction); most_px--) {
        int foot_x = probe_foot_x(next, direction);
        if (!probe_is_solid(ground, foot_x, next.y) && !probe_is_solid(ground, foot_x, next.y + 1))
            break;
        feet = next;
    }
    return feet;
}

static struct point stroll_to(const struct ground *ground, struct point feet, int x)
{
    return stroll(ground, feet, sign_int(x - feet.x), abs(x - feet.x));
}

static bool is_floor(const struct ground *ground, struct point feet)
{
    if (!probe_is_solid(ground, feet.x, feet.y) || probe_is_sunk(ground, feet) ||
        probe_footing(ground, feet) != FOOTING_ON_GROUND)
        return false;
    int walk_px =
        stroll(ground, feet, 1, LEAST_FLOOR_PX).x - stroll(ground, feet, -1, LEAST_FLOOR_PX).x;
    return walk_px + PROBE_BODY_PX >= LEAST_FLOOR_PX;
}

/* At START_X on the lowest girder, or as near to that as the girder goes. */
static bool place_start(struct layout *layout, struct error *error)
{
    struct ground ground = layout_ground(layout, 0, 0);
    for (int y = ground.grid->height - 1; y >= PROBE_BODY_PX; y--)
        for (int x = PROBE_BODY_PX / 2; body_fits(&ground, x); x++)
            if (is_floor(&ground, (struct point){x, y})) {
                layout->start = stroll_to(&ground, (struct point){x, y}, START_X);
                return true;
            }
    return error_set(error,
                     "not a stage: no girder to stand on; paint one in #%06X, at least %d "
                     "pixels long, with room above it",
                     legend[PAINT_GIRDER].rgb, LEAST_FLOOR_PX);
}

/* The highest place left of `most_x`; among equals, the one furthest from `from_x`. */
static struct point highest_place(const struct route *route, int most_x, int from_x)
{
    struct point best = route->places[0].feet;
    for (int i = 0; i < route->place_count; i++) {
        struct point feet = route->places[i].feet;
        if (route->places[i].stance == STANCE_GIRDER && feet.x <= most_x &&
            probe_footing(&route->ground, feet) == FOOTING_ON_GROUND &&
            (feet.y < best.y || (feet.y == best.y && abs(feet.x - from_x) > abs(best.x - from_x))))
            best = feet;
    }
    return best;
}

/* Steps back from a girder's end, but not past its middle. */
static struct point inset_goal(const struct ground *ground, struct point goal)
{
    int left = stroll(ground, goal, -1, GOAL_INSET_PX).x;
    int right = stroll(ground, goal, 1, GOAL_INSET_PX).x;
    return stroll_to(ground, goal, (left + right) / 2);
}

static void place_barrels(struct layout *layout, const struct route *route)
{
    const struct ground *ground = &route->ground;
    struct point source = highest_place(route, ground->grid->right / 4, ground->grid->right);
    if (source.y > layout->start.y - HERO_SIZE_PX)
        return; /* on a single floor they would appear on top of the hero */
    layout->spots[PAINT_BARREL] =
        (struct spots){1, {stroll_to(ground, source, max_int(source.x, SOURCE_X))}};
    layout->spots[PAINT_DRUM] =
        (struct spots){1, {stroll(ground, layout->start, -1, DRUM_LEFT_PX)}};
}

/* The goal, on the highest girder that can be reached, even if that falls short of the top. With no
 * markers at all, also the drum and the source of barrels. */
static bool place_rest(struct layout *layout, struct error *error)
{
    struct route route;
    struct hero hero = hero_at(layout->start);
    route_open(&route, layout_ground(layout, 0, 0), EFFORT);
    route_explore(&route, &hero, 0);
    struct point furthest = highest_place(&route, route.ground.grid->right, layout->start.x);
    layout->goal = inset_goal(&route.ground, furthest);
    layout->falls_short = summit_find(&route, furthest.y, &layout->summit);
    layout->effort_spent = EFFORT - route.effort_left;
    if (layout->stage->marker_count == 0)
        place_barrels(layout, &route);
    route_free(&route);
    if (abs(layout->goal.x - layout->start.x) + abs(layout->goal.y - layout->start.y) <
        LEAST_JOURNEY_PX)
        return error_set(error,
                         "not a stage: there is nowhere to go from x=%d y=%d; paint longer "
                         "girders, and ladders in #%06X",
                         layout->start.x, layout->start.y, legend[PAINT_LADDER].rgb);
    return true;
}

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

bool survey_stage(struct layout *layout, const struct stage *stage, struct error *error)
{
    *layout = (struct layout){.stage = stage};
    for (int i = 0, machines = 0; i < stage->marker_count; i++)
        if (!add_marker(layout, &stage->markers[i], &machines, error))
            return false;
    const struct marker *start = stage_marker(stage, PAINT_START);
    const struct marker *goal = stage_marker(stage, PAINT_GOAL);
    if (!(start ? stand(layout, start, &layout->start, error) : place_start(layout, error)))
        return false;
    layout->has_goal = goal || layout->rivet_count == 0;
    if (goal)
        return stand(layout, goal, &layout->goal, error);
    return !layout->has_goal || place_rest(layout, error);
}

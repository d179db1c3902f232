#include "girders/pilot/summit.h"

#include "base/memory.h"
#include "girders/body.h"
#include "stage/blob.h"

#include <limits.h>

enum {
    LEAST_FLOOR_PX = 24,
    LEAST_LANDING_PX = 12, /* at the head of a ladder */
    USUAL_THICKNESS_PX = 8,
    MOST_THICKNESS_PX = 14,
    LONG_PX = 64, /* one this long may be as thin as THIN_PX */
    THIN_PX = 3,
    HANGING_PX = 10,
    AIR_PX = 10,
};

static int thickness_at(const struct grid *grid, struct point top)
{
    int end = top.y;
    while (grid_is_solid(grid, top.x, end))
        end++;
    return end - top.y;
}

static bool is_top(const struct grid *grid, struct point at)
{
    return !grid_is_solid(grid, at.x, at.y - 1);
}

/* Whether a ladder with two rails hangs from just above this point. */
static bool has_ladder_below(const struct grid *grid, struct point at)
{
    for (int y = at.y + 1; y <= at.y + HANGING_PX; y++)
        if (grid_at(grid, at.x, y) != MATERIAL_LADDER ||
            !probe_ladder(grid, at.x + THIN_PX, y, NULL))
            return false;
    return true;
}

static bool is_reached(const struct route *reached, const struct blob *blob)
{
    for (const struct point *at = blob->points; at < blob->points + blob->count; at++) {
        struct hero hero = hero_at(*at);
        if (is_top(reached->ground.grid, *at) && route_find(reached, &hero, 0))
            return true;
    }
    return false;
}

static bool has_ladder(const struct grid *grid, const struct blob *blob)
{
    for (const struct point *at = blob->points; at < blob->points + blob->count; at++)
        if (has_ladder_below(grid, *at))
            return true;
    return false;
}

/* A girder is one layer with air below it, about as thick as the one that the hero starts on. Any
 * other shape counts if it spans half the stage. */
static bool looks_like_girder(const struct route *reached, const struct blob *blob)
{
    const struct grid *grid = reached->ground.grid;
    struct box box = blob->box;
    int tops = 0;
    int over_air = 0;
    for (const struct point *at = blob->points; at < blob->points + blob->count; at++) {
        tops += is_top(grid, *at);
        over_air +=
            grid_run_end(grid, at->x, at->y + 1, at->y + AIR_PX, MATERIAL_EMPTY) == at->y + AIR_PX;
    }
    int usual_px = thickness_at(grid, reached->places[0].feet);
    int mean_px = blob->count / max_int(box.width, 1);
    int least_px = min_int(min_int(usual_px, USUAL_THICKNESS_PX) / 2,
                           box.width >= LONG_PX ? THIN_PX : INT_MAX);
    if (tops >= box.width * 5 / 4 || mean_px > max_int(MOST_THICKNESS_PX, usual_px * 3 / 2))
        return box.width > grid->right / 2 &&
               (box.y >= PROBE_BODY_PX || box.height > grid->height / 4);
    return box.width >= LEAST_FLOOR_PX && mean_px >= least_px && over_air > box.width / 2;
}

/* Where a walk one way ends. */
static struct point walk_to_end(const struct ground *ground, struct point feet, int direction)
{
    struct point next = feet;
    for (int px = 0; px < 2 * LEAST_FLOOR_PX && body_walk(ground, &next, direction) &&
                     probe_is_on_top(ground, next);
         px++)
        feet = next;
    return feet;
}

/* The narrowest floor that counts on this shape, or 0 if it is no part of the structure. */
static int least_floor_px(const struct route *reached, const struct blob *blob)
{
    if (is_reached(reached, blob))
        return LEAST_FLOOR_PX;
    if (has_ladder(reached->ground.grid, blob))
        return LEAST_LANDING_PX;
    return looks_like_girder(reached, blob) ? LEAST_FLOOR_PX : 0;
}

static bool find_floor(const struct ground *ground, struct point top, int least_px,
                       struct point *middle)
{
    if (top.y < PROBE_BODY_PX || !body_fits(ground, top.x) || probe_is_sunk(ground, top) ||
        probe_footing(ground, top) != FOOTING_ON_GROUND)
        return false;
    int left = walk_to_end(ground, top, -1).x;
    int right = walk_to_end(ground, top, 1).x;
    *middle = top;
    for (struct point next = top; next.x != (left + right) / 2 &&
                                  body_walk(ground, &next, sign_int((left + right) / 2 - top.x)) &&
                                  next.y == top.y;)
        *middle = next;
    return right - left >= least_px + PROBE_BODY_PX - 2; /* one foot may hang over each end */
}

bool summit_find(const struct route *reached, int below_y, struct point *feet)
{
    const struct ground *ground = &reached->ground;
    struct blob_walk walk = {.plane = blob_plane_of(ground->grid)};
    for (int material = MATERIAL_GIRDER; material < COUNT_OF(walk.groups); material++)
        walk.groups[material] = 1;
    bool is_found = false;
    while (blob_next(&walk)) {
        const struct blob *blob = &walk.blob;
        int least_px = blob->box.y < below_y ? least_floor_px(reached, blob) : 0;
        if (least_px == 0)
            continue;
        struct point middle;
        for (const struct point *at = blob->points; at < blob->points + blob->count; at++)
            if (at->y < below_y && is_top(ground->grid, *at) &&
                find_floor(ground, *at, least_px, &middle)) {
                *feet = middle;
                below_y = at->y;
                is_found = true;
            }
    }
    return is_found;
}

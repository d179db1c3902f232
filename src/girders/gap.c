#include "girders/gap.h"

#include "base/memory.h"

#include <stdlib.h>

/* A flood over the picture from all the reached places at once. */
struct flood {
    const struct grid *grid;
    int *origins; /* for each pixel: one more than the number of the nearest reached place */
    struct point *queue;
    int count;
};

static int *origin_at(const struct flood *flood, struct point at)
{
    return &flood->origins[(ptrdiff_t)at.y * flood->grid->right + at.x];
}

static void wet(struct flood *flood, struct point at, int origin)
{
    if (grid_holds(flood->grid, at.x, at.y) && *origin_at(flood, at) == 0) {
        *origin_at(flood, at) = origin;
        flood->queue[flood->count++] = at;
    }
}

static bool is_at(const void *context, struct point feet)
{
    const struct point *target = context;
    return feet.x == target->x && feet.y == target->y;
}

static bool leads_on(const struct route *beyond, struct point feet)
{
    struct hero hero = hero_at(feet);
    const struct place *standing = route_find(beyond, &hero, 0);
    hero.mode = HERO_CLIMBING;
    const struct place *place = standing ? standing : route_find(beyond, &hero, 0);
    return place && place->ticks_left != ROUTE_NOWHERE;
}

static void find_crossing(struct gap *gap, const struct route *reached, const struct route *beyond)
{
    const struct grid *grid = reached->ground.grid;
    size_t pixels = (size_t)grid->right * (size_t)grid->height;
    struct flood flood = {grid, memory_zeroed(pixels, sizeof(int)),
                          memory_zeroed(pixels, sizeof(struct point)), 0};
    for (int i = 0; i < reached->place_count; i++)
        wet(&flood, reached->places[i].feet, i + 1);
    for (int next = 0; next < flood.count; next++) {
        struct point at = flood.queue[next];
        int origin = *origin_at(&flood, at);
        if (leads_on(beyond, at)) {
            gap->from = reached->places[origin - 1].feet;
            gap->to = at;
            break;
        }
        for (int side = -1; side <= 1; side += 2) {
            wet(&flood, (struct point){at.x + side, at.y}, origin);
            wet(&flood, (struct point){at.x, at.y + side}, origin);
        }
    }
    free(flood.origins);
    free(flood.queue);
}

struct gap gap_find(const struct route *reached, struct point target)
{
    struct gap gap = {reached->places[0].feet, reached->places[0].feet, target};
    for (int i = 0; i < reached->place_count; i++)
        if (reached->places[i].feet.y < gap.highest.y)
            gap.highest = reached->places[i].feet;
    struct route beyond;
    route_explore(&beyond, reached->ground, hero_at(target), 0);
    route_aim(&beyond, is_at, &target);
    find_crossing(&gap, reached, &beyond);
    route_free(&beyond);
    return gap;
}

#include "girders/pilot/gap.h"

#include "base/memory.h"

#include <stdlib.h>

enum { UNSEEN = -1, SOURCE = -2, STUB_PX = 12, ACROSS_PER_COST = 3 };

/* A search over the pixels from all the reached places at once. Floors, ladders and shafts cost
 * nothing and all else 1, so the queue has two ends. Going across is cheaper, as a jump does most.
 */
struct flood {
    const struct ground *ground;
    int *came_from; /* for each pixel, by rows */
    int *queue;
    int size, first, count;
};

static bool is_on_ladder(const struct grid *grid, struct point feet)
{
    return probe_ladder(grid, feet.x, feet.y - 1, NULL);
}

static bool is_way(const struct ground *ground, struct point feet)
{
    const struct grid *grid = ground->grid;
    enum material above = grid_at(grid, feet.x, feet.y - 1);
    if (above == MATERIAL_SHAFT_UP || above == MATERIAL_SHAFT_DOWN)
        return true;
    /* A step's own pixel counts, since the flood goes only across or up. */
    return (probe_is_solid(ground, feet.x, feet.y + 1) &&
            !probe_is_solid(ground, feet.x, feet.y - 1)) ||
           (probe_is_solid(ground, feet.x, feet.y) && above < MATERIAL_GIRDER) ||
           is_on_ladder(grid, feet);
}

static struct point point_of(const struct flood *flood, int pixel)
{
    return (struct point){pixel % flood->ground->grid->right, pixel / flood->ground->grid->right};
}

static void wet(struct flood *flood, struct point at, int from)
{
    const struct grid *grid = flood->ground->grid;
    int pixel = at.y * grid->right + at.x;
    if (!grid_holds(grid, at.x, at.y) || flood->came_from[pixel] != UNSEEN)
        return;
    flood->came_from[pixel] = from;
    bool is_across = abs(from - pixel) == 1;
    if (from != SOURCE &&
        ((is_across && at.x % ACROSS_PER_COST != 0) || is_way(flood->ground, at))) {
        flood->first = (flood->first + flood->size - 1) % flood->size;
        flood->queue[flood->first] = pixel;
    } else {
        flood->queue[(flood->first + flood->count) % flood->size] = pixel;
    }
    flood->count++;
}

static void spread(struct flood *flood, int target)
{
    while (flood->count > 0 && flood->came_from[target] == UNSEEN) {
        int pixel = flood->queue[flood->first];
        struct point at = point_of(flood, pixel);
        flood->first = (flood->first + 1) % flood->size;
        flood->count--;
        for (int side = -1; side <= 1; side += 2) {
            wet(flood, (struct point){at.x, at.y + side}, pixel);
            wet(flood, (struct point){at.x + side, at.y}, pixel);
        }
    }
}

/* Sets *nearest to the reached place beside a pixel, if there is one. */
static bool is_beside_reached(const struct flood *flood, struct point at, struct point *nearest)
{
    const struct grid *grid = flood->ground->grid;
    for (int i = 0; i <= 2 * PROBE_LADDER_REACH_PX; i++)
        for (int y = at.y - 1; y <= at.y + 1; y++) {
            int x = at.x + (i % 2 ? -(i + 1) / 2 : i / 2);
            if (grid_holds(grid, x, y) && flood->came_from[y * grid->right + x] == SOURCE) {
                *nearest = (struct point){x, y};
                return true;
            }
        }
    return false;
}

/* Goes back along the way from the target, until that is beside a place that the hero reaches. */
static void take_first_break(struct gap *gap, const struct flood *flood, int pixel)
{
    for (; pixel >= 0; pixel = flood->came_from[pixel]) {
        struct point at = point_of(flood, pixel);
        if (is_beside_reached(flood, at, &gap->from))
            return;
        gap->to = is_way(flood->ground, at) ? at : gap->to;
    }
}

static bool is_on_stub(const struct ground *ground, struct point feet, int *centre_x)
{
    return !probe_is_on_top(ground, feet) &&
           probe_ladder(ground->grid, feet.x, feet.y - 1, centre_x);
}

/* If the break begins or ends part of the way along a ladder, moves it to the ladder's middle. */
static bool is_in_ladder(const struct ground *ground, struct gap *gap)
{
    int x = 0;
    if (!is_on_stub(ground, gap->from, &x) && !is_on_stub(ground, gap->to, &x))
        return false;
    gap->from.x = gap->to.x = x;
    return true;
}

static const char *name_cause(const struct ground *ground, struct gap *gap)
{
    int across = abs(gap->to.x - gap->from.x);
    int down = gap->to.y - gap->from.y;
    if (across <= PROBE_LADDER_REACH_PX && is_in_ladder(ground, gap))
        return "a ladder is broken";
    if (across > 2 * STUB_PX)
        return "the gap is too wide";
    return down > HERO_SAFE_FALL_PX ? "the drop is too deep"
           : down < 0               ? "nothing leads up"
                                    : "there is no way";
}

struct gap gap_find(const struct route *route, const bool *reached, struct point target)
{
    const struct grid *grid = route->ground.grid;
    int size = grid->right * grid->height;
    struct flood flood = {.ground = &route->ground,
                          .came_from = memory_zeroed((size_t)size, sizeof(int)),
                          .queue = memory_zeroed((size_t)size, sizeof(int)),
                          .size = size};
    for (int i = 0; i < size; i++)
        flood.came_from[i] = UNSEEN;
    struct gap gap = {.highest = {0, grid->height}, .from = target, .to = target};
    for (int i = 0; i < route->place_count; i++) {
        struct point feet = route->places[i].feet;
        gap.highest = reached[i] && feet.y < gap.highest.y ? feet : gap.highest;
        if (reached[i])
            wet(&flood, feet, SOURCE);
    }
    int pixel = clamp_int(target.y, 0, grid->height - 1) * grid->right + target.x;
    spread(&flood, pixel);
    take_first_break(&gap, &flood, pixel);
    gap.cause = name_cause(&route->ground, &gap);
    free(flood.came_from);
    free(flood.queue);
    return gap;
}

#include "hills/items.h"

#include "base/memory.h"
#include "game/lands.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAN_GAP_PX = 2800,
    CAN_GAP_GROWTH_PX = 250, /* so that the least speed that keeps the tank wet goes on rising */
    WIDEST_CAN_GAP_PX = 9000,
    RIDING_HEIGHT_PX = 72,
    COINS_IN_A_ROW = 4,
    COIN_GAP_PX = 60,
    LEAP_DROP_PX = 40, /* a slope that falls this far can launch the cart */
    LEAP_SPEED = 9,
    LEAP_ABOVE_PX = 40, /* the first coin, over the riding height */
    ROW_PERCENT = 22,
};

/* Of the arc that the coins of a leap follow, in pixels and ticks. */
static const double LEAP_RISE_SPEED = 2.4, HALF_GRAVITY = 0.11;

struct items items_from(int start_x)
{
    return (struct items){.next_can_x = start_x + FIRST_CAN_GAP_PX, .can_gap_px = FIRST_CAN_GAP_PX};
}

void items_free(struct items *items)
{
    free(items->list);
    *items = (struct items){0};
}

void items_add(struct items *items, enum sprite_kind kind, struct point place)
{
    items->list =
        memory_reserve(items->list, &items->capacity, items->count + 1, sizeof *items->list);
    items->list[items->count++] = (struct item){kind, place};
}

static struct point riding_over(const struct mountain *mountain, int x)
{
    return (struct point){x, mountain_surface_y(mountain, x) - RIDING_HEIGHT_PX};
}

/* Along the path of a cart that leaves the crest at speed, above the reach of one that crawls. */
static void lay_leap(struct items *items, struct point crest, double gravity)
{
    for (int i = 0; i < COINS_IN_A_ROW; i++) {
        double ticks = (double)(i * COIN_GAP_PX) / LEAP_SPEED;
        int rise_px = round_int(LEAP_RISE_SPEED * ticks - HALF_GRAVITY * gravity * ticks * ticks);
        items_add(items, SPRITE_COIN,
                  (struct point){crest.x + i * COIN_GAP_PX,
                                 crest.y - RIDING_HEIGHT_PX - LEAP_ABOVE_PX - rise_px});
    }
}

static void lay_slope(struct items *items, const struct mountain *mountain, int slope,
                      struct random *random)
{
    struct point from = mountain->knots[slope];
    struct point to = mountain->knots[slope + 1];
    if (items->next_can_x < to.x) {
        items_add(items, SPRITE_FUEL, riding_over(mountain, items->next_can_x));
        items->can_gap_px = min_int(items->can_gap_px + CAN_GAP_GROWTH_PX, WIDEST_CAN_GAP_PX);
        items->next_can_x += items->can_gap_px;
    } else if (slope > 0 && mountain->knots[slope - 1].y > from.y &&
               to.y - from.y >= LEAP_DROP_PX) {
        lay_leap(items, from, land_numbered(land_number_at(from.x))->handling.gravity);
    } else if (random_chance(random, ROW_PERCENT)) {
        for (int i = 1; i <= COINS_IN_A_ROW && to.x - i * COIN_GAP_PX > from.x; i++)
            items_add(items, SPRITE_COIN, riding_over(mountain, to.x - i * COIN_GAP_PX));
    }
}

void items_lay(struct items *items, const struct mountain *mountain, struct random *random,
               int oldest_x)
{
    int stale = 0;
    while (stale < items->count && items->list[stale].place.x < oldest_x)
        stale++;
    items->count -= stale;
    items->dropped += stale;
    if (stale > 0)
        memmove(items->list, items->list + stale, (size_t)items->count * sizeof *items->list);
    for (int slope = 0; slope < MOUNTAIN_SLOPES; slope++)
        lay_slope(items, mountain, slope, random);
}

#include "girders/things/pickup.h"

#include "base/memory.h"
#include "girders/reward.h"

#include <stdlib.h>

enum { REACH_PX = 7, KINDS = 3 };

static const int points_by_round[] = {300, 500, 800};

void pickup_step(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    for (int i = 0; i < turn->layout->spots[PAINT_PICKUP].count; i++) {
        struct point feet = turn->layout->spots[PAINT_PICKUP].feet[i];
        if (state->taken_pickups >> i & 1 || abs(feet.x - state->hero.feet.x) > REACH_PX ||
            abs(feet.y - state->hero.feet.y) > REACH_PX)
            continue;
        state->taken_pickups |= 1U << i;
        reward_add(state, points_by_round[min_int(state->round, COUNT_OF(points_by_round)) - 1],
                   feet);
    }
}

void pickup_show(const struct girders_state *state, const struct layout *layout,
                 struct scene *scene)
{
    for (int i = 0; i < layout->spots[PAINT_PICKUP].count; i++)
        if (!(state->taken_pickups >> i & 1))
            scene_add(scene, (struct sprite){.kind = SPRITE_PICKUP,
                                             .pose = i % KINDS,
                                             .place = layout->spots[PAINT_PICKUP].feet[i]});
}

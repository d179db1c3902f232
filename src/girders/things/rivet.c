#include "girders/things/rivet.h"

#include "girders/reward.h"

#include <stdlib.h>

static bool is_over(struct box rivet, struct point feet, int slack_px)
{
    return abs(feet.x - (rivet.x + rivet.width / 2)) <= slack_px && feet.y <= rivet.y + 1 &&
           feet.y >= rivet.y - HERO_JUMP_PX - 1;
}

int rivet_in_reach(const struct layout *layout, uint64_t loose, struct point feet)
{
    for (int i = 0; i < layout->rivet_count; i++)
        if (!(loose >> i & 1) && is_over(layout->rivets[i], feet, 1))
            return i;
    return -1;
}

bool rivet_all_are_loose(const struct layout *layout, uint64_t loose)
{
    return __builtin_popcountll(loose) == layout->rivet_count;
}

void rivet_step(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    int reached = rivet_in_reach(turn->layout, state->loose_rivets, state->hero.feet);
    if (reached >= 0) {
        state->loose_rivets |= UINT64_C(1) << reached;
        reward_add(state, RIVET_POINTS, state->hero.feet);
    }
    for (int i = 0; i < turn->layout->rivet_count; i++) {
        struct box rivet = turn->layout->rivets[i];
        if (state->loose_rivets >> i & 1 &&
            !is_over(rivet, state->hero.feet, (rivet.width + PROBE_BODY_PX) / 2))
            state->pulled_rivets |= UINT64_C(1) << i;
    }
}

void rivet_show(const struct girders_state *state, const struct layout *layout, struct scene *scene)
{
    for (int i = 0; i < layout->rivet_count; i++) {
        struct box box = layout->rivets[i];
        if (!(state->pulled_rivets >> i & 1))
            scene_add(scene, (struct sprite){.kind = SPRITE_RIVET,
                                             .is_loose = (int)(state->loose_rivets >> i & 1),
                                             .place = {box.x, box.y},
                                             .size = {box.width, box.height}});
    }
}

#include "girders/pilot/guide.h"

#include "girders/things/rivet.h"

void guide_open(struct guide *guide, const struct layout *layout, int effort)
{
    *guide = (struct guide){.layout = layout};
    route_open(&guide->route, layout_ground(layout, 0, 0), effort);
}

void guide_free(struct guide *guide)
{
    route_free(&guide->route);
    guide->layout = NULL;
}

static bool is_target(const void *context, struct point feet)
{
    const struct guide *guide = context;
    if (rivet_all_are_loose(guide->layout, guide->aim.loose_rivets))
        return layout_is_at_goal(guide->layout, feet);
    uint64_t unwanted = guide->aim.rivet == GUIDE_NEAREST ? guide->aim.loose_rivets
                                                          : ~(UINT64_C(1) << guide->aim.rivet);
    return rivet_in_reach(guide->layout, unwanted, feet) >= 0;
}

static bool is_on_loose_rivet(const struct girders_state *state)
{
    return state->loose_rivets != state->pulled_rivets;
}

static struct errand errand_for(const struct guide *guide, uint64_t loose_rivets)
{
    for (int i = 0; i < guide->errand_count; i++)
        if (guide->errands[i].loose_rivets == loose_rivets)
            return guide->errands[i];
    return (struct errand){.loose_rivets = loose_rivets, .rivet = GUIDE_NEAREST};
}

static bool is_aimed_for(const struct guide *guide, const struct girders_state *state)
{
    return guide->is_aimed && guide->aim.loose_rivets == state->loose_rivets;
}

void guide_update(struct guide *guide, const struct girders_state *state)
{
    if (hero_is_airborne(&state->hero) || (guide->is_aimed && is_on_loose_rivet(state)) ||
        (is_aimed_for(guide, state) && route_find(&guide->route, &state->hero, state->tick)))
        return;
    guide->aim = errand_for(guide, state->loose_rivets);
    guide->is_aimed = true;
    route_pull_rivets(&guide->route, state->loose_rivets);
    route_explore(&guide->route, &state->hero, state->tick);
    route_aim(&guide->route, is_target, guide);
}

buttons_t guide_advise(const struct guide *guide, const struct girders_state *state)
{
    if (is_on_loose_rivet(state))
        return (guide->aim.exit ? guide->aim.exit : state->hero.facing) < 0 ? BUTTON_LEFT
                                                                            : BUTTON_RIGHT;
    return is_aimed_for(guide, state) ? route_advise(&guide->route, &state->hero, state->tick) : 0;
}

int guide_ticks_left(const struct guide *guide, const struct girders_state *state)
{
    if (guide->aim.loose_rivets != state->loose_rivets)
        return 0;
    const struct place *place = route_find(&guide->route, &state->hero, state->tick);
    return place ? place->ticks_left : ROUTE_NOWHERE;
}

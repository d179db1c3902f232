#include "girders/guide.h"

#include "girders/rivet.h"

static bool is_target(const void *context, struct point feet)
{
    const struct guide *guide = context;
    if (rivet_all_are_loose(guide->board, guide->loose_rivets))
        return board_is_at_goal(guide->board, feet);
    return rivet_is_in_reach(guide->board, guide->loose_rivets, feet);
}

static bool is_on_loose_rivet(const struct girders_state *state)
{
    return state->loose_rivets != state->pulled_rivets;
}

void guide_update(struct guide *guide, const struct board *board, const struct girders_state *state)
{
    if (hero_is_airborne(&state->hero) || (guide->board && is_on_loose_rivet(state)))
        return;
    if (guide->board && guide->loose_rivets == state->loose_rivets &&
        route_find(&guide->route, &state->hero, state->tick))
        return;
    guide->board = board;
    guide->loose_rivets = state->loose_rivets;
    route_free(&guide->route);
    route_explore(&guide->route, board_ground(board, 0, state->loose_rivets), state->hero,
                  state->tick);
    route_aim(&guide->route, is_target, guide);
}

buttons_t guide_advise(const struct guide *guide, const struct girders_state *state)
{
    if (is_on_loose_rivet(state))
        return state->hero.facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (!guide->board || guide->loose_rivets != state->loose_rivets)
        return 0;
    return route_advise(&guide->route, &state->hero, state->tick);
}

int guide_ticks_left(const struct guide *guide, const struct girders_state *state)
{
    if (guide->loose_rivets != state->loose_rivets)
        return 0;
    const struct place *place =
        guide->board ? route_find(&guide->route, &state->hero, state->tick) : NULL;
    return place ? place->ticks_left : ROUTE_NOWHERE;
}

#include "girders/pilot/search.h"

#include "base/memory.h"
#include "girders/rules.h"
#include "girders/things/rivet.h"

#include <stdlib.h>

enum {
    EFFORT = 20000000, /* in ticks of the hero alone: about a second */
    TICK_EFFORT = 6,   /* of a tick by all the rules */
    STEP_OFF_TICKS = 2 * TICKS_PER_SECOND,
    MOST_TRIED = 4096,
};

/* A point of choice: the hero is on the ground, clear of any loose rivet. */
struct fork {
    struct girders_state state;
    int next_choice; /* 0 is the nearest rivet; then each rivet in turn, by each exit */
    uint64_t in_reach;
};

struct searcher {
    struct search *search;
    struct fork forks[MOST_RIVETS + 2];
    int depth;
    struct route without_rivets; /* has no places until the first try has failed */
    struct tried {
        uint64_t loose_rivets;
        struct point feet;
    } tried[MOST_TRIED];
    int tried_count;
    struct errand best_errands[MOST_RIVETS + 1];
    int best_depth;
    bool has_doubts; /* some try failed where the route promised a way */
};

/* Until the next fork, or the end. False if the hero gets no further. */
static bool play_errand(struct guide *guide, struct girders_state *state, struct point_list *trail)
{
    uint64_t before = state->loose_rivets;
    guide->is_aimed = false;
    for (int off_ticks = 0; state->phase == PHASE_PLAYING && off_ticks < STEP_OFF_TICKS;) {
        bool is_clear =
            !hero_is_airborne(&state->hero) && state->loose_rivets == state->pulled_rivets;
        if (is_clear && state->loose_rivets != before)
            return true;
        guide_update(guide, state);
        if (is_clear && guide_ticks_left(guide, state) == ROUTE_NOWHERE)
            return false;
        girders_step(state, guide->layout, guide_advise(guide, state));
        guide->route.effort_left -= TICK_EFFORT;
        off_ticks = state->loose_rivets == state->pulled_rivets ? 0 : off_ticks + 1;
        if (trail)
            verdict_add_point(trail, hero_centre(state->hero.feet));
    }
    return state->phase == PHASE_WINNING;
}

/* The first target that is out of reach even if each rivet may be in or out, as suits the hero; or
 * -1. Sets *in_reach to the rivets that are not. */
static int find_lost_target(struct searcher *searcher, const struct girders_state *state,
                            uint64_t *in_reach)
{
    struct route *route = &searcher->search->guide.route;
    const struct layout *layout = &searcher->search->layout;
    route_pull_rivets(route, state->loose_rivets);
    bool *reached = route_flag_reached(route, &searcher->without_rivets,
                                       route_find(route, &state->hero, state->tick));
    bool has_goal = !layout->has_goal;
    *in_reach = 0;
    for (int i = 0; i < route->place_count; i++) {
        struct point feet = route->places[i].feet;
        int rivet = reached[i] ? rivet_in_reach(layout, state->loose_rivets | *in_reach, feet) : -1;
        *in_reach |= rivet >= 0 ? UINT64_C(1) << rivet : 0;
        has_goal |= reached[i] && layout_is_at_goal(layout, feet);
    }
    free(reached);
    for (int i = 0; i < layout->rivet_count; i++)
        if (!((state->loose_rivets | *in_reach) >> i & 1))
            return i;
    return has_goal ? -1 : layout->rivet_count;
}

static bool is_new(struct searcher *searcher, const struct girders_state *state)
{
    struct point feet = state->hero.feet;
    for (const struct tried *tried = searcher->tried;
         tried < searcher->tried + searcher->tried_count; tried++)
        if (tried->loose_rivets == state->loose_rivets && tried->feet.x == feet.x &&
            tried->feet.y == feet.y)
            return false;
    if (searcher->tried_count < MOST_TRIED)
        searcher->tried[searcher->tried_count++] = (struct tried){state->loose_rivets, feet};
    return true;
}

/* False once the fork has no choices left. */
static bool choose(struct searcher *searcher, struct fork *fork, struct errand *errand)
{
    int choice = fork->next_choice++;
    bool has_failed = searcher->without_rivets.places != NULL;
    *errand = (struct errand){.loose_rivets = fork->state.loose_rivets, .rivet = GUIDE_NEAREST};
    if (has_failed && choice <= 1 && find_lost_target(searcher, &fork->state, &fork->in_reach) >= 0)
        return false;
    if (choice == 0)
        return true;
    while (choice <= 2 * MOST_RIVETS && !(fork->in_reach >> (choice - 1) / 2 & 1))
        choice = fork->next_choice++;
    errand->rivet = (choice - 1) / 2;
    errand->exit = choice % 2 ? -1 : 1;
    return choice <= 2 * MOST_RIVETS;
}

static void keep_as_best(struct searcher *searcher, const struct girders_state *state, int depth)
{
    searcher->search->state = *state;
    searcher->best_depth = depth;
    for (int i = 0; i < depth; i++)
        searcher->best_errands[i] = searcher->search->guide.errands[i];
}

static void take_failure(struct searcher *searcher, const struct girders_state *state)
{
    struct route *route = &searcher->search->guide.route;
    const struct layout *layout = &searcher->search->layout;
    searcher->has_doubts |=
        state->phase != PHASE_PLAYING && state->loose_rivets == state->pulled_rivets &&
        (state->news == NEWS_TIME_UP ||
         state->loose_rivets == searcher->forks[searcher->depth].state.loose_rivets);
    if (state->phase != PHASE_PLAYING && layout->rivet_count == 0)
        keep_as_best(searcher, state, 1);
    if (!searcher->without_rivets.places) {
        route_pull_rivets(
            route, layout->rivet_count ? UINT64_MAX >> (MOST_RIVETS - layout->rivet_count) : 0);
        searcher->without_rivets = route_copy_moves(route);
    }
}

/* Depth first. True if it wins. */
static bool try_orders(struct searcher *searcher)
{
    struct guide *guide = &searcher->search->guide;
    do {
        struct fork *fork = &searcher->forks[searcher->depth];
        if (!choose(searcher, fork, &guide->errands[searcher->depth])) {
            searcher->depth--;
            continue;
        }
        guide->errand_count = searcher->depth + 1;
        struct girders_state state = fork->state;
        if (!play_errand(guide, &state, NULL)) {
            take_failure(searcher, &state);
        } else if (state.phase == PHASE_WINNING) {
            keep_as_best(searcher, &state, searcher->depth + 1);
            return true;
        } else if (is_new(searcher, &state)) {
            searcher->forks[++searcher->depth] = (struct fork){.state = state};
            if (searcher->depth > searcher->best_depth)
                keep_as_best(searcher, &state, searcher->depth);
        }
    } while (searcher->depth >= 0 &&
             (guide->route.effort_left > 0 || !searcher->without_rivets.places));
    return false;
}

static enum search_end explain_loss(struct searcher *searcher)
{
    struct search *search = searcher->search;
    const struct girders_state *first = &searcher->forks[0].state;
    search->lost_target = find_lost_target(searcher, first, &(uint64_t){0});
    if (search->lost_target >= 0)
        keep_as_best(searcher, first, 0);
    if (!route_is_complete(&search->guide.route))
        return SEARCH_GIVEN_UP;
    if (search->lost_target >= 0)
        return SEARCH_OUT_OF_REACH;
    if (search->state.news == NEWS_TIME_UP)
        return SEARCH_TOO_SLOW;
    if (searcher->depth >= 0 || searcher->has_doubts)
        return SEARCH_GIVEN_UP;
    search->lost_target = find_lost_target(searcher, &search->state, &(uint64_t){0});
    return SEARCH_NO_ORDER;
}

static struct girders_state first_state(const struct layout *layout)
{
    struct girders_state state;
    girders_start(&state, layout, (struct game_setup){.lives = 1});
    return state;
}

void search_run(struct search *search, const struct layout *layout)
{
    *search = (struct search){.layout = layout_without_dangers(layout), .lost_target = -1};
    guide_open(&search->guide, &search->layout, EFFORT - layout->effort_spent);
    struct searcher *searcher = memory_zeroed(1, sizeof *searcher);
    searcher->search = search;
    search->state = searcher->forks[0].state = first_state(&search->layout);
    search->end = try_orders(searcher) ? SEARCH_WON : explain_loss(searcher);
    search->guide.errand_count = searcher->best_depth;
    for (int i = 0; i < searcher->best_depth; i++)
        search->guide.errands[i] = searcher->best_errands[i];
    route_free(&searcher->without_rivets);
    free(searcher);
}

void search_trace(struct search *search, struct point_list *trail)
{
    struct girders_state state = first_state(&search->layout);
    for (int i = 0; i < search->guide.errand_count; i++)
        play_errand(&search->guide, &state, trail);
}

void search_free(struct search *search)
{
    guide_free(&search->guide);
}

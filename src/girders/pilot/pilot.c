#include "girders/pilot/pilot.h"

#include "base/memory.h"
#include "girders/pilot/search.h"
#include "girders/rules.h"

#include <string.h>

enum {
    THINK_EVERY_TICKS = 6,
    LOOK_AHEAD_TICKS = 100,
    ALARM_TICKS = 70, /* trouble further off than this may yet pass by itself */
    LEAD_STEP_TICKS = 6,
    MOST_LEAD_TICKS = 54,
    GUESSES = 2, /* a plan must work under each of this many rolls of the dice */
    WORTH_OF_A_TICK_ALIVE = 1 << 16,
    EFFORT_A_TICK = 1000000,
};

static const struct plan dodges[] = {
    {0, 1, BUTTON_JUMP | BUTTON_LEFT},
    {0, 1, BUTTON_JUMP | BUTTON_RIGHT},
    {0, 1, BUTTON_JUMP},
    {0, 18, 0},
    {0, 48, 0},
    {0, LOOK_AHEAD_TICKS, 0},
    {0, 24, BUTTON_LEFT},
    {0, 24, BUTTON_RIGHT},
    {0, 60, BUTTON_LEFT},
    {0, 60, BUTTON_RIGHT},
    {0, 40, BUTTON_DOWN},
    {0, 30, BUTTON_UP},
};

struct outcome {
    int ticks_alive; /* LOOK_AHEAD_TICKS if it came to no harm */
    int ticks_left;
};

static buttons_t follow(struct plan *plan, const struct guide *guide,
                        const struct girders_state *state)
{
    if (plan->lead_ticks > 0) {
        plan->lead_ticks--;
    } else if (plan->hold_ticks > 0) {
        plan->hold_ticks--;
        return plan->buttons;
    }
    return guide_advise(guide, state);
}

static struct outcome play_ahead(const struct guide *guide, struct girders_state state,
                                 struct plan plan)
{
    for (int ticks = 0; ticks < LOOK_AHEAD_TICKS || hero_is_airborne(&state.hero); ticks++) {
        girders_step(&state, guide->layout, follow(&plan, guide, &state));
        if (state.phase == PHASE_WINNING)
            return (struct outcome){LOOK_AHEAD_TICKS, ticks - LOOK_AHEAD_TICKS};
        if (state.phase != PHASE_PLAYING)
            return (struct outcome){min_int(ticks, LOOK_AHEAD_TICKS - 1), 0};
    }
    int left = guide_ticks_left(guide, &state);
    return (struct outcome){LOOK_AHEAD_TICKS - (left == ROUTE_NOWHERE),
                            min_int(left, WORTH_OF_A_TICK_ALIVE / 2)};
}

static int worth(struct outcome outcome)
{
    return outcome.ticks_alive * WORTH_OF_A_TICK_ALIVE - outcome.ticks_left;
}

/* The worst outcome over the guesses, or any that is already no better than `to_beat`. */
static struct outcome try_plan(const struct girders_pilot *pilot, struct girders_state state,
                               struct plan plan, int to_beat)
{
    struct outcome worst = {LOOK_AHEAD_TICKS + 1, 0};
    for (uint64_t guess = 0; guess < GUESSES && worth(worst) > to_beat; guess++) {
        state.random = random_from(pilot->guesses.state, guess);
        struct outcome outcome = play_ahead(&pilot->guide, state, plan);
        worst = worth(outcome) < worth(worst) ? outcome : worst;
    }
    return worst;
}

static void think(struct girders_pilot *pilot, const struct girders_state *state)
{
    const struct plan straight_on = {0};
    random_next(&pilot->guesses);
    struct outcome best = try_plan(pilot, *state, straight_on, -1);
    if (best.ticks_alive == LOOK_AHEAD_TICKS ||
        (pilot->plan.hold_ticks == 0 && best.ticks_alive > ALARM_TICKS)) {
        pilot->plan = straight_on;
        return;
    }
    int most_lead_ticks = min_int(best.ticks_alive, MOST_LEAD_TICKS);
    if (pilot->plan.hold_ticks > 0)
        best = try_plan(pilot, *state, pilot->plan, -1);
    if (best.ticks_alive == LOOK_AHEAD_TICKS)
        return;
    for (int lead_ticks = 0; lead_ticks <= most_lead_ticks; lead_ticks += LEAD_STEP_TICKS)
        for (int i = 0; i < COUNT_OF(dodges); i++) {
            struct plan plan = {lead_ticks, dodges[i].hold_ticks, dodges[i].buttons};
            struct outcome outcome = try_plan(pilot, *state, plan, worth(best));
            if (worth(outcome) > worth(best)) {
                best = outcome;
                pilot->plan = plan;
            }
        }
}

/* It takes over a search's guide, which knows an order of the rivets that works. */
static void open_guide(struct guide *guide, const struct layout *layout)
{
    struct search search;
    search_run(&search, layout);
    *guide = search.guide;
    guide->layout = layout;
    guide->route.ground.rivets = layout->rivets;
    guide->is_aimed = false;
}

buttons_t girders_pilot_step(struct girders_pilot *pilot, const struct girders_state *state,
                             const struct layout *layout)
{
    /* Like a player, it allows for the keys that it has already pressed. */
    struct girders_state expected = *state;
    expected.random = pilot->guesses;
    for (int i = 0; i < pilot->delay_ticks; i++)
        girders_step(&expected, layout, pilot->on_the_way[i]);
    if (!pilot->guide.layout)
        open_guide(&pilot->guide, layout);
    buttons_t choice = 0;
    if (expected.phase == PHASE_PLAYING) {
        pilot->guide.route.effort_left = EFFORT_A_TICK;
        guide_update(&pilot->guide, &expected);
        if (pilot->ticks++ % THINK_EVERY_TICKS == 0 && pilot->guide.is_aimed &&
            !hero_is_airborne(&expected.hero))
            think(pilot, &expected);
        choice = follow(&pilot->plan, &pilot->guide, &expected);
    }
    pilot->on_the_way[pilot->delay_ticks] = choice;
    buttons_t due = pilot->on_the_way[0];
    memmove(pilot->on_the_way, pilot->on_the_way + 1, PILOT_MOST_DELAY_TICKS);
    return due;
}

void girders_pilot_free(struct girders_pilot *pilot)
{
    guide_free(&pilot->guide);
}

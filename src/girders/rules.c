#include "girders/rules.h"

#include "base/memory.h"
#include "girders/body.h"
#include "girders/race.h"
#include "girders/reward.h"
#include "girders/things/enemies.h"
#include "girders/things/enemy.h"
#include "girders/things/hammer.h"
#include "girders/things/pickup.h"
#include "girders/things/rivet.h"

#include <stdlib.h>

enum {
    LOSING_TICKS = 80,
    WINNING_TICKS = 130,
    NEWS_TICKS = 120,
    HEAD_START_TICKS = 24 * TICKS_PER_SECOND,
    SAFE_DISTANCE_PX = 72,             /* a second's travel for the fastest enemy, and then some */
    SAFE_TICKS = 4 * TICKS_PER_SECOND, /* for a hero who stands still as a life begins */
    LESS_HEAD_START_TICKS = TICKS_PER_SECOND,
    JUMPED_WITHIN_PX = 4,
};

static const int points_for_jumping[] = {100, 300, 500};

static void enter_phase(struct girders_state *state, enum phase phase, enum news news)
{
    state->phase = phase;
    state->phase_ticks = 0;
    state->news = news;
}

static void lose_life(struct girders_state *state, enum news cause)
{
    state->lives -= !state->race.is_on;
    enter_phase(state, PHASE_LOSING, cause);
}

static void win(struct girders_state *state)
{
    enter_phase(state, PHASE_WINNING, NEWS_CLEARED);
    effects_add(&state->effects, state->tick, SPRITE_CONFETTI, state->hero.feet, 0);
    reward_add(state, state->bonus, state->hero.feet);
}

static void mark_jumped(struct girders_state *state)
{
    struct point feet = state->hero.feet;
    for (int i = 0; i < state->enemy_count; i++) {
        struct enemy *enemy = &state->enemies[i];
        if (abs(enemy->feet.x - feet.x) <= JUMPED_WITHIN_PX && enemy->feet.y > feet.y &&
            enemy->feet.y <= state->hero.take_off_y + JUMPED_WITHIN_PX && enemy_can_hurt(enemy))
            enemy->was_jumped = true;
    }
}

static void reward_jump(struct girders_state *state)
{
    int jumped = 0;
    for (int i = 0; i < state->enemy_count; i++) {
        jumped += state->enemies[i].was_jumped;
        state->enemies[i].was_jumped = false;
    }
    effects_add(&state->effects, state->tick, SPRITE_DUST, state->hero.feet, 0);
    if (jumped > 0)
        reward_add(state, points_for_jumping[min_int(jumped, COUNT_OF(points_for_jumping)) - 1],
                   state->hero.feet);
}

static bool is_hit(const struct girders_state *state)
{
    struct box hero = hero_hurt_box(&state->hero);
    for (int i = 0; i < state->enemy_count; i++)
        if (enemy_can_hurt(&state->enemies[i]) &&
            box_overlaps(hero, enemy_hurt_box(&state->enemies[i])))
            return true;
    return false;
}

static bool has_won(const struct girders_state *state, const struct layout *layout)
{
    return !hero_is_airborne(&state->hero) && rivet_all_are_loose(layout, state->loose_rivets) &&
           (!layout->has_goal || layout_is_at_goal(layout, state->hero.feet));
}

static void play(const struct turn *turn, buttons_t buttons)
{
    struct girders_state *state = turn->state;
    enum hero_event event = hero_step(&state->hero, &turn->ground, hammer_allow(state, buttons));
    enemies_step(turn);
    hammer_step(turn);
    pickup_step(turn);
    rivet_step(turn);
    if (state->hero.mode == HERO_JUMPING)
        mark_jumped(state);
    if (event == HERO_LANDS)
        reward_jump(state);
    if (state->phase_ticks == NEWS_TICKS)
        state->news = NEWS_NONE;
    if (event == HERO_DIES)
        lose_life(state, NEWS_FELL);
    else if (has_won(state, turn->layout))
        win(state);
    else if (is_hit(state))
        lose_life(state, NEWS_HIT);
    else if (state->race.is_on)
        race_note_foothold(state, turn->layout);
    else if (!reward_run_clock(turn))
        lose_life(state, NEWS_TIME_UP);
}

static void play_tick(struct girders_state *state, const struct layout *layout, buttons_t buttons)
{
    state->tick++;
    state->phase_ticks++;
    play(&(struct turn){state, layout, layout_ground(layout, state->tick, state->pulled_rivets)},
         buttons);
}

static bool is_near_hero(const struct girders_state *state)
{
    for (int i = 0; i < state->enemy_count; i++)
        if (abs(state->enemies[i].feet.x - state->hero.feet.x) < SAFE_DISTANCE_PX &&
            abs(state->enemies[i].feet.y - state->hero.feet.y) < SAFE_DISTANCE_PX)
            return true;
    return false;
}

/* Lets the barrels spread down the stage first, so that there is something to dodge at once.
 * Returns the ticks that they got. */
static int give_head_start(struct girders_state *state, const struct layout *layout, int most_ticks)
{
    int ticks = 0;
    for (; ticks < most_ticks && !is_near_hero(state); ticks++) {
        state->tick = ticks - HEAD_START_TICKS;
        enemies_step(&(struct turn){state, layout,
                                    layout_ground(layout, state->tick, state->pulled_rivets)});
    }
    state->tick = 0;
    state->effects = (struct effects){0};
    enemies_place(state, layout);
    return ticks;
}

/* By how many ticks a hero who stands still would lose the life too soon. */
static int ticks_short_of_safe(struct girders_state state, const struct layout *layout)
{
    while (state.tick < SAFE_TICKS && state.phase == PHASE_PLAYING)
        play_tick(&state, layout, 0);
    return state.phase == PHASE_LOSING ? SAFE_TICKS + 1 - state.tick : 0;
}

/* Rivets and pick-ups stay taken from one life to the next. */
static void start_life(struct girders_state *state, const struct layout *layout)
{
    const struct girders_state fresh = {
        .random = state->random,
        .round = state->round,
        .score = state->score,
        .lives = state->lives,
        .bonus = reward_full_bonus(state->round),
        .hero = hero_at(layout->start),
        .taken_pickups = state->taken_pickups,
        .loose_rivets = state->loose_rivets,
        .pulled_rivets = state->loose_rivets,
    };
    for (int most_ticks = HEAD_START_TICKS;;) {
        *state = fresh;
        int ticks = give_head_start(state, layout, most_ticks);
        state->waiting_ticks = ticks_short_of_safe(*state, layout);
        if (state->waiting_ticks == 0 || ticks == 0)
            return;
        most_ticks = ticks - max_int(state->waiting_ticks, LESS_HEAD_START_TICKS);
    }
}

void girders_start(struct girders_state *state, const struct layout *layout,
                   struct game_setup setup)
{
    *state = (struct girders_state){
        .random = random_from(setup.seed, (uint64_t)setup.stages_cleared),
        .round = 1 + setup.stages_cleared / GIRDERS_STAGES_PER_ROUND,
        .score = setup.score,
        .lives = max_int(setup.lives, 1),
    };
    start_life(state, layout);
    if (setup.is_race)
        race_start(state);
}

static bool would_move(const struct girders_state *state, const struct layout *layout,
                       buttons_t buttons)
{
    struct ground ground = layout_ground(layout, state->tick, state->pulled_rivets);
    int wish = buttons_down(buttons);
    return buttons_across(buttons) || buttons & BUTTON_JUMP ||
           (wish && body_finds_ladder(&ground, state->hero.feet, wish, NULL));
}

static void follow_loss(struct girders_state *state, const struct layout *layout)
{
    if (state->race.is_on) {
        race_go_on(state);
        enter_phase(state, PHASE_PLAYING, NEWS_NONE);
    } else if (state->lives == 0) {
        state->phase = PHASE_LOST;
    } else {
        start_life(state, layout);
    }
}

void girders_step(struct girders_state *state, const struct layout *layout, buttons_t buttons)
{
    state->race.ticks +=
        state->race.is_on && (state->phase == PHASE_PLAYING || state->phase == PHASE_LOSING);
    if (state->waiting_ticks > 0 && !would_move(state, layout, buttons)) {
        state->waiting_ticks--;
        return;
    }
    state->waiting_ticks = 0;
    if (state->phase == PHASE_PLAYING) {
        play_tick(state, layout, buttons);
        return;
    }
    if (state->phase == PHASE_LOST || state->phase == PHASE_WON)
        return;
    state->tick++;
    state->phase_ticks++;
    if (state->phase == PHASE_WINNING && state->phase_ticks == WINNING_TICKS)
        state->phase = PHASE_WON;
    else if (state->phase == PHASE_LOSING && state->phase_ticks == LOSING_TICKS)
        follow_loss(state, layout);
}

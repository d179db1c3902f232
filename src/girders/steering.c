#include "girders/steering.h"

#include "girders/body.h"
#include "girders/lookout.h"

#include <limits.h>
#include <stdlib.h>

enum {
    ACROSS = BUTTON_LEFT | BUTTON_RIGHT,
    UPRIGHT = BUTTON_UP | BUTTON_DOWN,
    NEAR_LADDER_PX = 24,
    EARLY_UP_PX = 96,
    EARLY_DOWN_PX = 48,  /* Down is also a way to stop */
    TURN_TICKS = 30,     /* that a tap goes on for, once its moment has come */
    STOPPING_TICKS = 10, /* a stop that comes this late is still no start */
    POISED_TICKS = 45,   /* at an edge, a jump still goes the way of the run */
    FOR_EVER = INT_MAX,
};

static buttons_t directions_of(actions_t actions)
{
    return (buttons_t)((actions & ACTION(LEFT) ? BUTTON_LEFT : 0) |
                       (actions & ACTION(RIGHT) ? BUTTON_RIGHT : 0) |
                       (actions & ACTION(UP) ? BUTTON_UP : 0) |
                       (actions & ACTION(DOWN) ? BUTTON_DOWN : 0));
}

static void stop(struct steering *steering)
{
    *steering = (struct steering){.leap = steering->leap, .last_feet = steering->last_feet};
}

static void go(struct steering *steering, buttons_t way, int ticks)
{
    stop(steering);
    steering->way = steering->last_way = way;
    steering->way_ticks = ticks;
}

static void wait_to_turn(struct steering *steering, buttons_t turn)
{
    if (turn == steering->turn)
        return;
    steering->turn = turn;
    steering->is_turn_new = true;
    steering->is_turn_held = false;
    steering->ladder_x = 0;
}

static bool is_stop(const struct steering *steering, buttons_t key)
{
    buttons_t way = steering->last_way;
    bool is_against = (way | key) == ACROSS || (way | key) == UPRIGHT ||
                      (way & ACROSS && key == BUTTON_DOWN && steering->turn != key);
    return is_against && !steering->is_sure && steering->still_ticks < STOPPING_TICKS;
}

static void press(struct steering *steering, const struct hero *hero, buttons_t key)
{
    bool is_climbing = hero->mode == HERO_CLIMBING;
    if (is_stop(steering, key)) {
        stop(steering);
    } else if (!is_climbing && key & UPRIGHT) {
        wait_to_turn(steering, key);
    } else if (is_climbing && key & ACROSS && steering->last_way & UPRIGHT) {
        go(steering, steering->last_way, FOR_EVER);
        wait_to_turn(steering, key);
    } else {
        go(steering, key, 0);
    }
}

/* The jump's key has ended the repeats of a held run, which can only be guessed to go on. */
static void jump(struct steering *steering, const struct hero *hero, actions_t pressed,
                 buttons_t down)
{
    buttons_t way = down ? down : steering->turn & ACROSS ? steering->turn : steering->way;
    steering->leap = pressed & ACTION(JUMP_LEFT)    ? BUTTON_LEFT
                     : pressed & ACTION(JUMP_RIGHT) ? BUTTON_RIGHT
                     : pressed & ACTION(JUMP_UP)    ? 0
                                                    : way & ACROSS;
    bool was_run = steering->is_sure || steering->way_ticks == FOR_EVER;
    bool keeps_on = pressed & ACTION(JUMP) || steering->leap == steering->way;
    if (hero->mode == HERO_CLIMBING) /* the jump may yet be made, from the ladder's end */
        steering->way_ticks = was_run ? FOR_EVER : max_int(steering->way_ticks, STOPPING_TICKS);
    else if (steering->way && was_run && keeps_on)
        go(steering, steering->way, FOR_EVER);
    else
        stop(steering);
}

static void follow_latest_key(struct steering *steering, const struct hero *hero,
                              const struct intent *intent)
{
    buttons_t key = directions_of(intent->latest);
    if (key && (intent->pressed & intent->latest ||
                (intent->is_held && key != steering->way && key != steering->turn)))
        press(steering, hero, key);
    if (intent->is_held && key && key == steering->way) {
        steering->is_sure = true;
        steering->way_ticks = 0;
    }
    if (steering->is_turn_held && !key)
        stop(steering);
    steering->is_turn_held |= intent->is_held && key && key == steering->turn;
}

/* With real releases, steering only adds the walk to a ladder nearby. */
static void follow_real_keys(struct steering *steering, const struct hero *hero,
                             const struct intent *intent)
{
    buttons_t keys = directions_of(intent->down | intent->pressed);
    buttons_t upright = directions_of(intent->pressed) & UPRIGHT;
    if (keys & ACROSS || !steering->turn || hero->mode == HERO_CLIMBING)
        stop(steering);
    if (upright && !(keys & ACROSS) && hero->mode != HERO_CLIMBING) {
        stop(steering);
        wait_to_turn(steering, upright);
    }
}

static void find_ladder(struct steering *steering, const struct hero *hero,
                        const struct ground *ground)
{
    int wish = buttons_down(steering->turn);
    if (steering->is_turn_new)
        steering->ladder_x = lookout_nearest_ladder(ground, hero, wish, NEAR_LADDER_PX);
    if (!steering->ladder_x && steering->way & ACROSS)
        steering->ladder_x = lookout_whole_ladder(ground, hero->feet, buttons_across(steering->way),
                                                  wish, wish < 0 ? EARLY_UP_PX : EARLY_DOWN_PX);
    steering->is_turn_new = false;
}

/* At a floor, takes the turn that is waiting, or heads for where it can be taken. */
static void take_turn(struct steering *steering, const struct girders_state *state,
                      const struct ground *ground)
{
    const struct hero *hero = &state->hero;
    if (steering->turn & ACROSS) {
        go(steering, steering->turn, TURN_TICKS);
        return;
    }
    if (!steering->ladder_x && state->hammer_ticks == 0)
        find_ladder(steering, hero, ground);
    int ladder_x = 0;
    if (!steering->ladder_x) {
        steering->way_ticks = 0;
        if (steering->turn == BUTTON_DOWN || !(steering->way & ACROSS))
            go(steering, steering->turn, 0);
    } else if (body_finds_ladder(ground, hero->feet, buttons_down(steering->turn), &ladder_x) &&
               abs(ladder_x - steering->ladder_x) < PROBE_BODY_PX) {
        go(steering, steering->turn, TURN_TICKS);
    } else {
        steering->way = steering->last_way =
            steering->ladder_x < hero->feet.x ? BUTTON_LEFT : BUTTON_RIGHT;
        steering->way_ticks = max_int(steering->way_ticks, 1);
    }
}

static void end_way_if_over(struct steering *steering, const struct hero *hero, buttons_t key)
{
    bool has_key = key && (key == steering->way || key == steering->turn);
    bool is_waiting_to_land = steering->turn && hero_is_airborne(hero);
    bool is_blocked = steering->still_ticks > POISED_TICKS;
    if (!has_key && !is_waiting_to_land && (steering->way_ticks == 0 || is_blocked))
        steering->way = steering->turn = 0;
    steering->way_ticks -= steering->way_ticks > 0 && steering->way_ticks < FOR_EVER;
}

static void see_if_moving(struct steering *steering, const struct hero *hero)
{
    bool has_moved = steering->way & ACROSS
                         ? hero->walking_ticks > 0 || hero_is_airborne(hero)
                         : steering->way && hero->feet.y != steering->last_feet.y;
    steering->still_ticks = has_moved ? 0 : min_int(steering->still_ticks, POISED_TICKS) + 1;
    steering->last_feet = hero->feet;
}

buttons_t steering_step(struct steering *steering, const struct girders_state *state,
                        const struct layout *layout, const struct intent *intent)
{
    const struct hero *hero = &state->hero;
    if (state->phase != PHASE_PLAYING || intent->lets_go)
        stop(steering);
    if (state->phase != PHASE_PLAYING)
        return 0;
    struct ground ground = layout_ground(layout, state->tick, state->pulled_rivets);
    buttons_t down = intent->has_releases ? directions_of(intent->down | intent->pressed) : 0;
    bool jumps =
        intent->pressed & (ACTION(JUMP) | ACTION(JUMP_LEFT) | ACTION(JUMP_UP) | ACTION(JUMP_RIGHT));
    see_if_moving(steering, hero);
    if (jumps)
        jump(steering, hero, intent->pressed, down);
    if (intent->has_releases)
        follow_real_keys(steering, hero, intent);
    else
        follow_latest_key(steering, hero, intent);
    bool is_by_floor = hero->mode == HERO_CLIMBING && steering->turn & ACROSS &&
                       hero_way_off_ladder(hero, &ground) != 0;
    if (is_by_floor || (steering->turn && hero->mode == HERO_WALKING))
        take_turn(steering, state, &ground);
    buttons_t key = directions_of(intent->latest);
    end_way_if_over(steering, hero, key);

    /* A jump that is pressed just before landing must still find its direction. */
    if ((jumps || hero->jump_wish_ticks > 1) && state->hammer_ticks == 0 &&
        hero->mode != HERO_CLIMBING)
        return steering->leap | (jumps ? BUTTON_JUMP : 0);
    buttons_t jump_later = jumps && hero->mode == HERO_CLIMBING ? BUTTON_JUMP : 0;
    if (!steering->way)
        return down | jump_later;
    bool is_guessed_walk = steering->way & ACROSS && hero->mode == HERO_WALKING &&
                           !(intent->is_held && key == steering->way);
    return is_guessed_walk &&
                   !lookout_is_safe_step(&ground, hero->feet, buttons_across(steering->way))
               ? 0
               : steering->way | jump_later;
}

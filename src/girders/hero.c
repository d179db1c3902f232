#include "girders/hero.h"

#include "girders/body.h"
#include "girders/things/machines.h"

#include <stdlib.h>

enum {
    FORGIVEN_TICKS = 6, /* a jump this early before landing, or this late after an edge, counts */
    MOMENTUM_TICKS = 15,
    LADDER_AHEAD_PX = 16,
    LADDER_BEHIND_PX = 6, /* a distant player's key comes late */
    CLIMB_UP_TENTHS = 4,
    CLIMB_DOWN_TENTHS = 5,
    FASTEST_FALL_PX = 3,
    HURT_WIDTH_PX = 6,
};

struct hero hero_at(struct point feet)
{
    return (struct hero){.feet = feet, .facing = 1};
}

struct box hero_hurt_box(const struct hero *hero)
{
    return (struct box){hero->feet.x - HURT_WIDTH_PX / 2, hero->feet.y - PROBE_BODY_PX,
                        HURT_WIDTH_PX, PROBE_BODY_PX};
}

/* The parabola 4·h·t·(T − t) / T², rounded. It goes on below the take-off. */
static int jump_height_px(int ticks)
{
    const int square = HERO_JUMP_TICKS * HERO_JUMP_TICKS;
    return floor_divide(4 * HERO_JUMP_PX * ticks * (HERO_JUMP_TICKS - ticks) + square / 2, square);
}

static void take_off(struct hero *hero, enum hero_mode mode, int direction)
{
    if (hero->mode != HERO_FALLING)
        hero->take_off_y = hero->feet.y;
    hero->mode = mode;
    hero->air_ticks =
        mode == HERO_JUMPING ? 0 : HERO_JUMP_TICKS / 2 + 1; /* a fall starts at the top */
    hero->air_direction = direction;
    hero->facing = direction ? direction : hero->facing;
    hero->jump_wish_ticks = mode == HERO_JUMPING ? 0 : hero->jump_wish_ticks;
    hero->ladder_wish = 0;
}

/* In the air a girder overhead is no obstacle. One that reaches down to the take-off is a wall:
 * a hero let into that would fall through the floor that it stands on. */
static bool is_wall(const struct hero *hero, const struct ground *ground, int x)
{
    int y = hero->feet.y - 1;
    while (y < hero->take_off_y - 1 && probe_is_solid(ground, x, y))
        y++;
    return probe_is_solid(ground, x, y);
}

static void drift(struct hero *hero, const struct ground *ground)
{
    struct point next = {hero->feet.x + hero->air_direction, hero->feet.y};
    if (body_fits(ground, next.x) && !is_wall(hero, ground, probe_foot_x(next, -1)) &&
        !is_wall(hero, ground, probe_foot_x(next, 1)))
        hero->feet = next;
}

/* One foot may come down on a ledge while the other is still in a girder overhead. */
static void step_clear(struct hero *hero, const struct ground *ground)
{
    for (int i = 0; i <= 4 * PROBE_BODY_PX; i++) {
        struct point at = {hero->feet.x + (i % 2 ? -(i + 1) / 2 : i / 2), hero->feet.y};
        if (body_fits(ground, at.x) && !probe_is_sunk(ground, at)) {
            hero->feet = at;
            return;
        }
    }
    body_settle(ground, &hero->feet);
}

static enum hero_event fly(struct hero *hero, const struct ground *ground)
{
    hero->air_ticks++;
    int drop_px = jump_height_px(hero->air_ticks - 1) - jump_height_px(hero->air_ticks);
    hero->feet.y += min_int(drop_px, 0);
    for (int i = 0; i < min_int(drop_px, FASTEST_FALL_PX); i++)
        body_fall(ground, &hero->feet);
    drift(hero, ground);
    if (hero->air_ticks <= HERO_JUMP_TICKS / 2 || !probe_is_on_top(ground, hero->feet))
        return body_is_lost(ground, hero->feet) ? HERO_DIES : HERO_CARRIES_ON;
    hero->mode = HERO_WALKING;
    step_clear(hero, ground);
    return hero->feet.y - hero->take_off_y > HERO_SAFE_FALL_PX ? HERO_DIES : HERO_LANDS;
}

static bool look_for_ladder(struct hero *hero, const struct ground *ground, int wish, int direction,
                            int reach_px)
{
    struct point at = hero->feet;
    for (int i = 0; i <= reach_px && probe_is_on_top(ground, at); i++) {
        if (body_finds_ladder(ground, at, wish, &hero->ladder_x)) {
            hero->ladder_wish = wish;
            return true;
        }
        if (!body_walk(ground, &at, direction))
            break;
    }
    return false;
}

static void choose_ladder(struct hero *hero, const struct ground *ground, buttons_t buttons)
{
    int wish = buttons_down(buttons);
    int toward = sign_int(hero->ladder_x - hero->feet.x);
    if (wish == -hero->ladder_wish || (wish == 0 && buttons_across(buttons) * toward < 0))
        hero->ladder_wish = 0;
    if (wish == 0 || hero->ladder_wish != 0)
        return;
    bool moving = hero->momentum_ticks > 0 || buttons_across(buttons) != 0;
    if (!look_for_ladder(hero, ground, wish, hero->facing, moving ? LADDER_AHEAD_PX : 0) && moving)
        look_for_ladder(hero, ground, wish, -hero->facing, LADDER_BEHIND_PX);
}

static void climb_one_pixel(struct hero *hero, const struct ground *ground, int direction)
{
    enum climb climb = body_climb(ground, &hero->feet, direction);
    if (climb != CLIMB_STOPPED)
        hero->mode = climb == CLIMB_ARRIVED ? HERO_WALKING : HERO_CLIMBING;
}

static void walk(struct hero *hero, const struct ground *ground, int direction)
{
    hero->facing = direction ? direction : hero->facing;
    bool moved = direction != 0 && body_walk(ground, &hero->feet, direction);
    hero->walking_ticks = moved ? hero->walking_ticks + 1 : 0;
    hero->momentum_ticks = moved ? MOMENTUM_TICKS : hero->momentum_ticks;
    hero->ladder_wish = moved ? hero->ladder_wish : 0;
    int push = hero->ladder_wish ? 0 : belt_push(ground, hero->feet);
    if (push != 0)
        body_walk(ground, &hero->feet, push);
    if (!body_follow_down(ground, &hero->feet))
        take_off(hero, HERO_FALLING, 0);
}

static void act_on_ground(struct hero *hero, const struct ground *ground, buttons_t buttons)
{
    choose_ladder(hero, ground, buttons);
    if (hero->ladder_wish == 0) {
        walk(hero, ground, buttons_across(buttons));
    } else if (hero->feet.x != hero->ladder_x) {
        walk(hero, ground, sign_int(hero->ladder_x - hero->feet.x));
    } else {
        climb_one_pixel(hero, ground, hero->ladder_wish);
        hero->ladder_wish = hero->climb_tenths = hero->momentum_ticks = hero->walking_ticks = 0;
    }
}

int hero_way_off_ladder(const struct hero *hero, const struct ground *ground)
{
    for (int px = 0; px <= 3; px++)
        for (int direction = -1; direction <= 1; direction += 2) {
            struct point at = {hero->feet.x, hero->feet.y + direction * px};
            if (body_stands(ground, at))
                return direction;
        }
    return 0;
}

static void act_on_ladder(struct hero *hero, const struct ground *ground, buttons_t buttons)
{
    int direction = buttons_down(buttons);
    if (direction == 0 && buttons_across(buttons) != 0) {
        if (body_stands(ground, hero->feet)) {
            hero->mode = HERO_WALKING;
            walk(hero, ground, buttons_across(buttons));
            return;
        }
        direction = hero_way_off_ladder(hero, ground);
    }
    if (direction == 0)
        return;
    hero->climb_tenths += direction < 0 ? CLIMB_UP_TENTHS : CLIMB_DOWN_TENTHS;
    if (hero->climb_tenths >= 10) {
        hero->climb_tenths -= 10;
        climb_one_pixel(hero, ground, direction);
    }
}

bool hero_may_jump(const struct hero *hero)
{
    int falling_ticks = hero->air_ticks - (HERO_JUMP_TICKS / 2 + 1);
    return hero->mode == HERO_WALKING ||
           (hero->mode == HERO_FALLING && falling_ticks < FORGIVEN_TICKS);
}

enum hero_event hero_step(struct hero *hero, const struct ground *ground, buttons_t buttons)
{
    hero->momentum_ticks = max_int(hero->momentum_ticks - 1, 0);
    hero->jump_wish_ticks =
        buttons & BUTTON_JUMP ? FORGIVEN_TICKS + 2 : max_int(hero->jump_wish_ticks - 1, 0);
    if (hero->mode != HERO_CLIMBING && !lift_carry(ground, &hero->feet))
        return HERO_DIES;
    if (hero->jump_wish_ticks > 0 && hero_may_jump(hero))
        take_off(hero, HERO_JUMPING, buttons_across(buttons));
    if (hero_is_airborne(hero))
        return fly(hero, ground);
    if (hero->mode == HERO_CLIMBING)
        act_on_ladder(hero, ground, buttons);
    else
        act_on_ground(hero, ground, buttons);
    return HERO_CARRIES_ON;
}

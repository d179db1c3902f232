#include "girders/things/barrel.h"

#include "girders/body.h"
#include "girders/things/machines.h"

#include <stdlib.h>

enum {

    LEAST_GAP_TICKS = 2 * TICKS_PER_SECOND,
    SPREAD_TICKS = 290, /* so that ten of them cover a 42 s trip */
    SPREAD_TICKS_PER_DIFFICULTY = 45,
    FIRST_SPEED = 8,
    SPEED_PER_DIFFICULTY = 2,
    EDGE_PX = 13,
    DRUM_REACH_PX = 6,
    STUCK_TURNS = 3,
    OIL_EVERY = 8,
    WILD_ONE_IN = 16,
    AIMED_FROM_DIFFICULTY = 3,
    LADDER_SPEED = 10,
    UNDER_LADDER_PX = 6,
    IDLE_LADDER_PERCENT = 25,
    BOUNCE_TICKS = 12,
    TURN_PX = 6, /* rolled for each quarter turn that is drawn */
};

static void release(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    int spread_ticks = SPREAD_TICKS - SPREAD_TICKS_PER_DIFFICULTY * (girders_difficulty(state) - 1);
    struct enemy *barrel = enemy_release(turn, ENEMY_BARREL, LEAST_GAP_TICKS, spread_ticks);
    if (!barrel)
        return;
    barrel->has_oil = state->released[ENEMY_BARREL] % OIL_EVERY == 0;
    if (random_between(&state->random, 1, WILD_ONE_IN) == 1)
        barrel->motion = MOTION_WILD;
}

static void land(struct enemy *barrel, int direction)
{
    barrel->motion = MOTION_ALONG;
    barrel->motion_ticks = 0;
    barrel->direction = direction;
}

static void drop(struct enemy *barrel, const struct ground *ground)
{
    barrel->motion = MOTION_DROPPING;
    if (body_fall(ground, &barrel->feet))
        return;
    int inward = (barrel->feet.x <= EDGE_PX) - (barrel->feet.x >= ground->grid->right - EDGE_PX);
    barrel->turns += inward == -barrel->direction; /* lifts could keep it going from edge to edge */
    land(barrel, inward ? inward : barrel->direction);
}

static bool is_at_drum(const struct enemy *barrel, const struct layout *layout)
{
    for (int i = 0; i < layout->spots[PAINT_DRUM].count; i++)
        if (abs(layout->spots[PAINT_DRUM].feet[i].x - barrel->feet.x) <= DRUM_REACH_PX &&
            abs(layout->spots[PAINT_DRUM].feet[i].y - barrel->feet.y) <= DRUM_REACH_PX)
            return true;
    return false;
}

enum barrel_fate barrel_roll(struct enemy *barrel, const struct layout *layout,
                             const struct ground *ground, int speed)
{
    if (!lift_carry(ground, &barrel->feet) || body_is_lost(ground, barrel->feet))
        return BARREL_LOST;
    if (barrel->motion == MOTION_DROPPING || !body_follow_down(ground, &barrel->feet)) {
        drop(barrel, ground);
    } else if (enemy_takes_step(barrel, speed) &&
               !body_walk(ground, &barrel->feet, barrel->direction)) {
        barrel->direction = -barrel->direction;
        barrel->turns++;
    }
    if (barrel->feet.y > barrel->lowest_y) {
        barrel->lowest_y = barrel->feet.y;
        barrel->turns = 0;
    }
    if (is_at_drum(barrel, layout))
        return BARREL_IN_DRUM;
    return barrel->turns >= STUCK_TURNS ? BARREL_STUCK : BARREL_ROLLS_ON;
}

/* The hero steers barrels by where they stand and which way they head. */
static bool takes_ladder(const struct turn *turn, const struct enemy *barrel)
{
    struct girders_state *state = turn->state;
    const struct hero *hero = &state->hero;
    int centre_x = 0;
    if (!body_finds_ladder(&turn->ground, barrel->feet, 1, &centre_x) ||
        centre_x != barrel->feet.x || barrel->feet.y + HERO_JUMP_PX >= hero->feet.y)
        return false;
    if (!random_chance(&state->random,
                       25 + 50 * (girders_difficulty(state) - 1) / (GIRDERS_HARDEST - 1)))
        return false;
    bool heading_for_it =
        hero->walking_ticks > 0 && hero->facing == sign_int(centre_x - hero->feet.x);
    return abs(hero->feet.x - centre_x) <= UNDER_LADDER_PX || heading_for_it ||
           random_chance(&state->random, IDLE_LADDER_PERCENT);
}

/* A break in the ladder does not stop it. */
static void descend(struct enemy *barrel, const struct ground *ground)
{
    if (!enemy_takes_step(barrel, LADDER_SPEED))
        return;
    barrel->feet.y++;
    if (body_stands(ground, barrel->feet))
        land(barrel, body_downhill(ground, barrel->feet));
}

static bool has_girder_below(const struct ground *ground, struct point feet)
{
    while (probe_footing(ground, feet) != FOOTING_FLOATING || probe_is_sunk(ground, feet))
        feet.y++;
    return body_settle(ground, &feet);
}

/* A wild barrel picks a new slant at each girder that it drops through, and rolls on the last. */
static void plunge(const struct turn *turn, struct enemy *barrel)
{
    struct girders_state *state = turn->state;
    const struct ground *ground = &turn->ground;
    if (body_stands(ground, barrel->feet)) {
        if (!has_girder_below(ground, barrel->feet)) {
            land(barrel, body_downhill(ground, barrel->feet));
            return;
        }
        barrel->direction = girders_difficulty(state) >= AIMED_FROM_DIFFICULTY
                                ? sign_int(state->hero.feet.x - barrel->feet.x)
                                : random_between(&state->random, -1, 1);
    }
    struct point next = {barrel->feet.x + barrel->direction, barrel->feet.y + 1};
    bool slants =
        barrel->age_ticks % 2 && body_fits(ground, next.x) && !probe_is_sunk(ground, next);
    barrel->feet = (struct point){slants ? next.x : barrel->feet.x, next.y};
}

static bool roll(const struct turn *turn, struct enemy *barrel)
{
    int before_x = barrel->feet.x;
    int speed = FIRST_SPEED + SPEED_PER_DIFFICULTY * (girders_difficulty(turn->state) - 1);
    enum barrel_fate fate = barrel_roll(barrel, turn->layout, &turn->ground, speed);
    if (fate == BARREL_IN_DRUM && barrel->has_oil) {
        turn->state->drum_is_lit = true;
        enemy_add(turn->state, ENEMY_FLAME, barrel->feet);
    }
    if (fate == BARREL_STUCK)
        effects_add(&turn->state->effects, turn->state->tick, SPRITE_SPLINTERS, barrel->feet, 0);
    if (barrel->feet.x != before_x && takes_ladder(turn, barrel))
        barrel->motion = MOTION_LADDER;
    return fate == BARREL_ROLLS_ON;
}

static bool step(const struct turn *turn, struct enemy *barrel)
{
    if (barrel->motion == MOTION_WILD)
        plunge(turn, barrel);
    else if (barrel->motion == MOTION_LADDER)
        descend(barrel, &turn->ground);
    else
        return roll(turn, barrel);
    return true;
}

static void show(const struct enemy *barrel, struct sprite *sprite)
{
    sprite->has_oil = barrel->has_oil;
    int ticks = barrel->motion_ticks;
    if (barrel->motion == MOTION_LADDER || barrel->motion == MOTION_WILD)
        sprite->pose = BARREL_ON_LADDER;
    else
        sprite->pose = (barrel->feet.x + 1) / TURN_PX % BARREL_ON_LADDER;
    if (barrel->motion == MOTION_ALONG && enemy_can_hurt(barrel) && ticks < BOUNCE_TICKS)
        sprite->place.y -= ticks * (BOUNCE_TICKS - ticks) / BOUNCE_TICKS;
}

const struct enemy_type barrel_type = {
    .source = SOURCE_VILLAIN, .release = release, .step = step, .show = show};

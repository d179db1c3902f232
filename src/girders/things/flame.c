/* Flames wander along girders, never off them, and climb towards the hero. */
#include "girders/body.h"
#include "girders/things/enemy.h"

enum {

    FIRST_SPEED = 5,
    CLIMB_SPEED = 5,
    RETHINK_TICKS = 150,
    CHASE_PERCENT = 65,
    LADDER_TOWARDS_PERCENT = 60,
    LADDER_AWAY_PERCENT = 10,
    FLICKER_PX = 3,
};

static void try_ladder(const struct turn *turn, struct enemy *flame)
{
    int towards = sign_int((turn->state->hero.feet.y - flame->feet.y) / HERO_SIZE_PX);
    for (int direction = -1; direction <= 1; direction += 2) {
        int centre_x = 0;
        if (body_finds_ladder(&turn->ground, flame->feet, direction, &centre_x) &&
            centre_x == flame->feet.x &&
            random_chance(&turn->state->random,
                          direction == towards ? LADDER_TOWARDS_PERCENT : LADDER_AWAY_PERCENT)) {
            flame->motion = MOTION_LADDER;
            flame->direction = direction;
            return;
        }
    }
}

static void rethink(const struct turn *turn, struct enemy *flame)
{
    int towards = turn->state->hero.feet.x < flame->feet.x ? -1 : 1;
    flame->direction = random_chance(&turn->state->random, CHASE_PERCENT) ? towards : -towards;
    flame->motion = MOTION_ALONG;
    flame->motion_ticks = 0;
}

static void wander(const struct turn *turn, struct enemy *flame)
{
    const struct ground *ground = &turn->ground;
    if (flame->motion_ticks >= RETHINK_TICKS)
        rethink(turn, flame);
    if (body_fall(ground, &flame->feet) ||
        !enemy_takes_step(flame, FIRST_SPEED + girders_difficulty(turn->state)))
        return;
    struct point next = flame->feet;
    if (body_walk(ground, &next, flame->direction) && probe_is_on_top(ground, next)) {
        flame->feet = next;
        try_ladder(turn, flame);
    } else {
        flame->direction = -flame->direction;
    }
}

static void climb(const struct turn *turn, struct enemy *flame)
{
    if (!enemy_takes_step(flame, CLIMB_SPEED))
        return;
    enum climb climb = body_climb(&turn->ground, &flame->feet, flame->direction);
    if (climb == CLIMB_ARRIVED)
        rethink(turn, flame);
    else if (climb == CLIMB_STOPPED)
        flame->direction = -flame->direction;
}

static bool step(const struct turn *turn, struct enemy *flame)
{
    if (flame->motion == MOTION_LADDER)
        climb(turn, flame);
    else
        wander(turn, flame);
    return flame->motion == MOTION_LADDER || !probe_is_sunk(&turn->ground, flame->feet);
}

static void show(const struct enemy *flame, struct sprite *sprite)
{
    sprite->pose = ((flame->feet.x + 1) / FLICKER_PX + (flame->feet.y + 1) / FLICKER_PX) % 2;
    sprite->faces_left = flame->motion == MOTION_ALONG && flame->direction < 0;
}

const struct enemy_type flame_type = {.source = SOURCE_ITSELF, .step = step, .show = show};

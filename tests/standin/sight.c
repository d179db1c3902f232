#include "standin/sight.h"

#include "girders/body.h"
#include "girders/things/enemies.h"
#include "girders/things/enemy.h"
#include "girders/things/machines.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TICKS_OFF = 40,
    SAME_WITHIN_PX = 9,
    NEAR_PX = 100,
    GUESSES = 4,
    BOUNCE_PX = 3,
    HOP_TICKS = 48,
    HOP_PX = 22
};

static bool has_machines_at(const struct scene *scene, const struct layout *layout, int tick)
{
    const struct sprite *belt = scene_find(scene, SPRITE_BELT);
    const struct sprite *lift = scene_find(scene, SPRITE_LIFT);
    return (!belt || abs(belt->travel_px) == belt_travel_px(tick)) &&
           (!lift || abs(lift->platform_y) == layout_ground(layout, tick, 0).lift_travel_px);
}

int sight_tick(const struct scene *scene, const struct layout *layout, int expected)
{
    for (int i = 0; i <= 2 * MOST_TICKS_OFF; i++) {
        int tick = expected + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (tick >= 0 && has_machines_at(scene, layout, tick))
            return tick;
    }
    return expected;
}

static void see_rivets(struct girders_state *state, const struct scene *scene,
                       const struct layout *layout)
{
    state->loose_rivets = state->pulled_rivets = 0;
    for (int rivet = 0; rivet < layout->rivet_count; rivet++) {
        const struct sprite *found = NULL;
        for (const struct sprite *sprite = scene->sprites;
             sprite < scene->sprites + scene->sprite_count; sprite++)
            if (sprite->kind == SPRITE_RIVET &&
                box_holds(layout->rivets[rivet], sprite->place.x, sprite->place.y))
                found = sprite;
        state->loose_rivets |= (uint64_t)(!found || found->is_loose) << rivet;
        state->pulled_rivets |= (uint64_t)!found << rivet;
    }
}

bool sight_hero(struct girders_state *state, const struct scene *scene, const struct layout *layout)
{
    const struct sprite *sprite = scene_find(scene, SPRITE_HERO);
    if (sprite->pose == HERO_JUMP)
        return false;
    state->hero = hero_at(sprite->place);
    state->hero.mode = sprite->pose == HERO_CLIMB ? HERO_CLIMBING : HERO_WALKING;
    state->hero.facing = sprite->faces_left ? -1 : 1;
    state->phase = PHASE_PLAYING;
    see_rivets(state, scene, layout);
    return true;
}

static struct point motion_of(const struct sprite *sprite, const struct scene *before)
{
    struct point least = {0, 0};
    int least_px = SAME_WITHIN_PX;
    for (const struct sprite *old = before->sprites; old < before->sprites + before->sprite_count;
         old++) {
        struct point moved = {sprite->place.x - old->place.x, sprite->place.y - old->place.y};
        if (old->kind == sprite->kind && max_int(abs(moved.x), abs(moved.y)) < least_px) {
            least_px = max_int(abs(moved.x), abs(moved.y));
            least = moved;
        }
    }
    return least;
}

/* How far into its hop it is follows from its height. */
static void see_spring(struct enemy *spring, struct point moved, const struct ground *ground)
{
    struct point below = spring->feet;
    while (below.y - spring->feet.y <= HOP_PX && body_fall(ground, &below))
        continue;
    int height_px = below.y - spring->feet.y;
    int ticks = 0;
    while (ticks < HOP_TICKS / 2 &&
           4 * HOP_PX * ticks * (HOP_TICKS - ticks) < height_px * HOP_TICKS * HOP_TICKS)
        ticks++;
    spring->motion = moved.x == 0 && moved.y > 0 ? MOTION_DROPPING : MOTION_ALONG;
    spring->lowest_y = below.y;
    spring->age_ticks = ENEMY_WAIT_TICKS + HOP_TICKS + (moved.y > 0 ? HOP_TICKS - ticks : ticks);
}

static struct enemy see_enemy(const struct sprite *sprite, struct point moved,
                              const struct ground *ground)
{
    struct enemy enemy = {
        .kind = sprite->kind == SPRITE_BARREL  ? ENEMY_BARREL
                : sprite->kind == SPRITE_FLAME ? ENEMY_FLAME
                : sprite->kind == SPRITE_LOAD  ? ENEMY_LOAD
                                               : ENEMY_SPRING,
        .feet = sprite->place,
        .direction = moved.x ? sign_int(moved.x) : body_downhill(ground, sprite->place),
        .age_ticks = 2 * ENEMY_WAIT_TICKS,
        .lowest_y = sprite->place.y,
    };
    if (enemy.kind == ENEMY_SPRING) {
        see_spring(&enemy, moved, ground);
    } else if (enemy.kind == ENEMY_BARREL && sprite->pose == BARREL_ON_LADDER) {
        enemy.motion = body_finds_ladder(ground, enemy.feet, 1, NULL) || moved.y < 4 ? MOTION_LADDER
                                                                                     : MOTION_WILD;
    } else if (enemy.kind == ENEMY_FLAME && !body_stands(ground, enemy.feet)) {
        enemy.motion = MOTION_LADDER;
        enemy.direction = moved.y < 0 ? -1 : 1;
    } else if (enemy.kind == ENEMY_FLAME) {
        enemy.direction = sprite->faces_left ? -1 : 1;
    } else if (moved.x != 0) {
        for (int px = 0; px < BOUNCE_PX; px++)
            body_fall(ground, &enemy.feet);
    }
    return enemy;
}

static void add_path(struct forecast *forecast, struct girders_state state,
                     const struct layout *layout, int lead_ticks)
{
    struct path *path = &forecast->paths[forecast->count];
    path->end_tick = 0;
    path->around = (struct box){0};
    for (int tick = -lead_ticks; tick < FORECAST_TICKS && state.enemy_count > 0; tick++) {
        struct point feet = state.enemies[0].feet;
        if (tick >= 0) {
            path->feet[path->end_tick++] = feet;
            path->around = box_join(path->around, (struct box){feet.x, feet.y, 1, 1});
        }
        enemies_step(&(struct turn){&state, layout,
                                    layout_ground(layout, ++state.tick, state.pulled_rivets)});
    }
    bool is_new = path->end_tick > 0;
    for (const struct path *other = forecast->paths; other < path && is_new; other++)
        is_new = other->end_tick != path->end_tick ||
                 memcmp(other->feet, path->feet, (size_t)path->end_tick * sizeof *path->feet) != 0;
    forecast->count += is_new;
}

void sight_forecast(struct forecast *forecast, const struct girders_state *state,
                    const struct scene *scene, const struct scene *before,
                    const struct layout *layout, int lead_ticks)
{
    struct ground ground = layout_ground(layout, state->tick, state->pulled_rivets);
    struct girders_state alone = *state;
    struct point hero = state->hero.feet;
    struct box near = {hero.x - 2 * NEAR_PX, hero.y - NEAR_PX, 4 * NEAR_PX, 3 * NEAR_PX / 2};
    forecast->count = 0;
    alone.enemy_count = 1;
    for (const struct sprite *sprite = scene->sprites;
         sprite < scene->sprites + scene->sprite_count; sprite++) {
        if (!cast[sprite->kind].is_dangerous || !box_holds(near, sprite->place.x, sprite->place.y))
            continue;
        struct point moved = motion_of(sprite, before);
        alone.enemies[0] = see_enemy(sprite, moved, &ground);
        bool is_waiting = moved.x == 0 && moved.y == 0 && sprite->kind != SPRITE_FLAME &&
                          alone.enemies[0].motion == MOTION_ALONG;
        bool has_dice = is_waiting || sprite->kind == SPRITE_BARREL || sprite->kind == SPRITE_FLAME;
        for (int guess = 0;
             guess < (has_dice ? GUESSES : 1) && forecast->count < FORECAST_MOST_PATHS; guess++) {
            alone.random = random_from((uint64_t)guess, 0);
            /* Barrels are likelier to take a ladder that the hero is heading for. */
            alone.hero.walking_ticks = guess < 2;
            alone.hero.facing = guess ? 1 : -1;
            alone.enemies[0].motion_ticks = sprite->kind == SPRITE_FLAME ? guess * 45 : 0;
            if (is_waiting)
                alone.enemies[0].age_ticks = ENEMY_WAIT_TICKS * guess / (GUESSES - 1);
            add_path(forecast, alone, layout, lead_ticks);
        }
    }
}

#include "girders/show.h"

#include "girders/race.h"
#include "girders/things/enemies.h"
#include "girders/things/hammer.h"
#include "girders/things/machines.h"
#include "girders/things/pickup.h"
#include "girders/things/rivet.h"

enum {
    STRIDE_PX = 6,
    RUNG_PX = 6,
    SPIN_TICKS = 8,
    FLAT_AFTER_TICKS = 40,
    CHEER_TICKS = 15,
    FIRE_TICKS = 12,
    TAIL_TICKS = 40,

};

static enum hero_pose hero_pose(const struct girders_state *state)
{
    const struct hero *hero = &state->hero;
    if (state->phase == PHASE_LOSING || state->phase == PHASE_LOST)
        return state->phase_ticks < FLAT_AFTER_TICKS ? HERO_HURT : HERO_FLAT;
    if (state->phase != PHASE_PLAYING)
        return state->phase_ticks / CHEER_TICKS % 2 ? HERO_IDLE : HERO_CHEER;
    if (hero->mode != HERO_WALKING)
        return hero->mode == HERO_CLIMBING ? HERO_CLIMB : HERO_JUMP;
    if (hero->walking_ticks == 0)
        return state->hammer_ticks > 0 ? HERO_HAMMER : HERO_IDLE;
    if ((hero->feet.x + 1) / STRIDE_PX % 2)
        return HERO_PASS;
    return state->hammer_ticks > 0 ? HERO_HAMMER : HERO_STRIDE;
}

static void show_hero(const struct girders_state *state, struct scene *scene)
{
    const struct hero *hero = &state->hero;
    enum hero_pose pose = hero_pose(state);
    bool faces_left = hero->facing < 0;
    if (pose == HERO_CLIMB)
        faces_left = (hero->feet.y + 1) / RUNG_PX % 2;
    else if (pose == HERO_HURT)
        faces_left = state->phase_ticks / SPIN_TICKS % 2;
    scene_add(scene, (struct sprite){.kind = SPRITE_HERO,
                                     .pose = (int)pose,
                                     .faces_left = faces_left,
                                     .place = hero->feet});
}

static void show_machine(const struct marker *marker, int tick, const struct ground *ground,
                         struct scene *scene)
{
    struct box box = marker->box;
    struct sprite sprite = {.place = {box.x, box.y}, .size = {box.width, box.height}};
    if (marker->paint == PAINT_BELT_RIGHT || marker->paint == PAINT_BELT_LEFT) {
        int sense = marker->paint == PAINT_BELT_RIGHT ? 1 : -1;
        sprite.kind = SPRITE_BELT;
        sprite.travel_px = sense * belt_travel_px(tick);
        sprite.is_reversing = belt_is_about_to_reverse(tick);
        scene_add(scene, sprite);
    } else if (marker->paint == PAINT_LIFT_UP || marker->paint == PAINT_LIFT_DOWN) {
        sprite.kind = SPRITE_LIFT;
        sprite.platform_y =
            marker->paint == PAINT_LIFT_UP ? -ground->lift_travel_px : ground->lift_travel_px;
        scene_add(scene, sprite);
    }
}

static void show_spots(const struct spots *spots, enum sprite_kind kind, int pose,
                       struct scene *scene)
{
    for (int i = 0; i < spots->count; i++)
        scene_add(scene, (struct sprite){.kind = kind, .pose = pose, .place = spots->feet[i]});
}

void girders_show(const struct girders_state *state, const struct layout *layout,
                  struct scene *scene)
{
    /* Machines stop with the rules. */
    int tick = state->phase == PHASE_PLAYING ? state->tick : state->tick - state->phase_ticks;
    struct ground ground = layout_ground(layout, tick, state->pulled_rivets);
    scene->sprite_count = 0;
    scene->status = (struct status){
        .phase = state->phase,
        .news = state->news,
        .score = state->score,
        .lives = state->lives,
        .bonus = state->bonus,
        .theme = layout->stage->theme,
        .focus = hero_centre(state->hero.feet),
        .footing = probe_footing(&ground, state->hero.feet),
        .race_ticks = state->race.ticks,
        .race_part = state->race.is_on ? race_part_climbed(state, layout) : 0,
    };
    for (int i = 0; i < layout->stage->marker_count; i++)
        show_machine(&layout->stage->markers[i], tick, &ground, scene);
    rivet_show(state, layout, scene);
    enemies_show_sources(state, layout, &ground, scene);
    show_spots(&layout->spots[PAINT_DRUM], SPRITE_DRUM,
               state->drum_is_lit ? 1 + tick / FIRE_TICKS % 2 : 0, scene);
    if (layout->has_goal)
        show_spots(&(struct spots){1, {layout->goal}}, SPRITE_CAT, state->tick / TAIL_TICKS % 2,
                   scene);
    pickup_show(state, layout, scene);
    enemies_show(state, scene);
    show_hero(state, scene);
    hammer_show(state, layout, scene);
    effects_show(&state->effects, state->tick, scene);
}

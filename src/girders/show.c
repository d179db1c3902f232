#include "girders/show.h"

#include "girders/belt.h"
#include "girders/body.h"
#include "girders/hammer.h"
#include "girders/hazard.h"
#include "girders/pickup.h"
#include "girders/rivet.h"

enum {
    STRIDE_PX = 6,
    RUNG_PX = 6,
    SPIN_TICKS = 8,
    FLAT_AFTER_TICKS = 40,
    CHEER_TICKS = 15,
    FIRE_TICKS = 12,
    TAIL_TICKS = 40,
    VILLAIN_BEHIND_PX = 14,
    VILLAIN_HALF_PX = 12,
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
    struct sprite sprite = {.place = {box.x, box.y}, .span = {box.width, box.height}};
    if (marker->paint == PAINT_BELT_RIGHT || marker->paint == PAINT_BELT_LEFT) {
        int sense = marker->paint == PAINT_BELT_RIGHT ? 1 : -1;
        sprite.kind = SPRITE_BELT;
        sprite.value = sense * belt_travel_px(tick);
        sprite.pose = belt_is_about_to_reverse(tick);
        scene_add(scene, sprite);
    } else if (marker->paint == PAINT_LIFT_UP || marker->paint == PAINT_LIFT_DOWN) {
        sprite.kind = SPRITE_LIFT;
        sprite.value =
            marker->paint == PAINT_LIFT_UP ? -ground->lift_travel_px : ground->lift_travel_px;
        scene_add(scene, sprite);
    }
}

static enum villain_pose villain_pose(const struct girders_state *state, enum hazard_kind kind,
                                      int source)
{
    if (state->phase == PHASE_WINNING || state->phase == PHASE_WON)
        return VILLAIN_BEATEN;
    for (int i = 0; i < state->hazard_count; i++) {
        const struct hazard *hazard = &state->hazards[i];
        if (hazard->kind == kind && hazard->source == source && !hazard_can_hurt(hazard))
            return VILLAIN_LIFT;
    }
    return VILLAIN_IDLE;
}

static void show_villains(const struct girders_state *state, const struct ground *ground,
                          enum hazard_kind kind, const struct spots *spots, struct scene *scene)
{
    for (int i = 0; i < spots->count; i++) {
        struct point feet = spots->feet[i];
        int facing = body_downhill(ground, feet);
        feet.x = clamp_int(feet.x - facing * VILLAIN_BEHIND_PX, VILLAIN_HALF_PX,
                           ground->grid->right - VILLAIN_HALF_PX);
        scene_add(scene, (struct sprite){.kind = SPRITE_VILLAIN,
                                         .pose = (int)villain_pose(state, kind, i),
                                         .faces_left = facing < 0,
                                         .place = feet});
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
    };
    for (int i = 0; i < layout->stage->marker_count; i++)
        show_machine(&layout->stage->markers[i], tick, &ground, scene);
    rivet_show(state, layout, scene);
    show_villains(state, &ground, HAZARD_BARREL, &layout->spots[PAINT_SOURCE], scene);
    show_villains(state, &ground, HAZARD_SPRING, &layout->spots[PAINT_SPRINGS], scene);
    show_spots(&layout->spots[PAINT_HOPPER], SPRITE_HOPPER, 0, scene);
    show_spots(&layout->spots[PAINT_DRUM], SPRITE_DRUM,
               state->drum_is_lit ? 1 + tick / FIRE_TICKS % 2 : 0, scene);
    if (layout->has_goal)
        show_spots(&(struct spots){1, {layout->goal}}, SPRITE_CAT, state->tick / TAIL_TICKS % 2,
                   scene);
    pickup_show(state, layout, scene);
    hazards_show(state, scene);
    show_hero(state, scene);
    hammer_show(state, layout, scene);
    effects_show(&state->effects, state->tick, scene);
}

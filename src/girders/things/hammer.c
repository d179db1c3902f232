#include "girders/things/hammer.h"

#include "girders/reward.h"
#include "girders/things/enemy.h"

#include <stdlib.h>

enum {
    HANGS_PX = 18,
    GRAB_PX = 8,
    LEAST_JUMP_PX = 5,
    REACH_PX = 18,
    HEIGHT_PX = 22,
    SWING_TICKS = 9,
    HANDLE_PX = 4, /* below where it hangs */
};

/* Of its sprite from the hero's feet, facing right. */
static const struct point held_at[] = {[HAMMER_UP] = {3, -12}, [HAMMER_DOWN] = {12, 0}};

buttons_t hammer_allow(const struct girders_state *state, buttons_t buttons)
{
    return state->hammer_ticks > 0 ? buttons & (BUTTON_LEFT | BUTTON_RIGHT) : buttons;
}

static void grab(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    for (int i = 0; i < turn->layout->spots[PAINT_HAMMER].count; i++) {
        struct point under = turn->layout->spots[PAINT_HAMMER].feet[i];
        int height_px = under.y - state->hero.feet.y;
        if (state->taken_hammers >> i & 1 || abs(under.x - state->hero.feet.x) > GRAB_PX ||
            height_px < LEAST_JUMP_PX || height_px > HANGS_PX)
            continue;
        state->taken_hammers |= 1U << i;
        state->hammer_ticks = HAMMER_TICKS;
    }
}

static void smash(struct girders_state *state)
{
    struct point feet = state->hero.feet;
    struct box swing = {state->hero.facing < 0 ? feet.x - REACH_PX : feet.x, feet.y - HEIGHT_PX,
                        REACH_PX, HEIGHT_PX};
    for (int i = state->enemy_count - 1; i >= 0; i--) {
        const struct enemy *enemy = &state->enemies[i];
        if (!enemy_can_hurt(enemy) || !box_overlaps(swing, enemy_hurt_box(enemy)))
            continue;
        effects_add(&state->effects, state->tick, SPRITE_SPLINTERS, enemy->feet, 0);
        reward_add(state, HAMMER_POINTS, enemy->feet);
        enemy_remove(state, i);
    }
}

void hammer_step(const struct turn *turn)
{
    if (turn->state->hammer_ticks > 0) {
        turn->state->hammer_ticks--;
        smash(turn->state);
    }
    if (turn->state->hero.mode == HERO_JUMPING)
        grab(turn);
}

void hammer_show(const struct girders_state *state, const struct layout *layout,
                 struct scene *scene)
{
    for (int i = 0; i < layout->spots[PAINT_HAMMER].count; i++) {
        struct point under = layout->spots[PAINT_HAMMER].feet[i];
        if (!(state->taken_hammers >> i & 1))
            scene_add(scene, (struct sprite){.kind = SPRITE_HAMMER,
                                             .place = {under.x, under.y - HANGS_PX + HANDLE_PX}});
    }
    if (state->hammer_ticks == 0 || state->phase != PHASE_PLAYING)
        return;
    struct point feet = state->hero.feet;
    enum hammer_pose pose = state->hammer_ticks / SWING_TICKS % 2 ? HAMMER_DOWN : HAMMER_UP;
    scene_add(scene, (struct sprite){
                         .kind = SPRITE_HAMMER,
                         .pose = (int)pose,
                         .faces_left = state->hero.facing < 0,
                         .place = {feet.x + state->hero.facing * held_at[pose].x,
                                   feet.y + held_at[pose].y},
                         .is_held = true,
                         .is_fading = state->hammer_ticks < HAMMER_WARNING_TICKS,
                     });
}

#include "girders/things/enemies.h"

#include "girders/body.h"
#include "girders/things/enemy.h"

enum { VILLAIN_BEHIND_PX = 14, VILLAIN_HALF_PX = 12 };

#define AS_ROW(id, number, look, type, ...) [ENEMY_##id] = {&(type), SPRITE_##id},
static const struct {
    const struct enemy_type *type;
    enum sprite_kind sprite;
} kinds[ENEMY_KIND_COUNT] = {CAST_ENEMIES(AS_ROW)};

/* How many of a kind's spots have this at them. */
static int count_sources(const struct layout *layout, enum enemy_kind kind,
                         enum enemy_source source)
{
    return kinds[kind].type->source == source ? enemy_spots(layout, kind)->count : 0;
}

void enemies_place(struct girders_state *state, const struct layout *layout)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        for (int i = 0; i < count_sources(layout, kind, SOURCE_ITSELF); i++)
            enemy_add(state, kind, enemy_spots(layout, kind)->feet[i]);
}

void enemies_step(const struct turn *turn)
{
    struct girders_state *state = turn->state;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        if (kinds[kind].type->release)
            kinds[kind].type->release(turn);
    for (int i = state->enemy_count - 1; i >= 0; i--) {
        struct enemy *enemy = &state->enemies[i];
        enemy->age_ticks++;
        enemy->motion_ticks++;
        if (enemy_can_hurt(enemy) && (!kinds[enemy->kind].type->step(turn, enemy) ||
                                      body_is_lost(&turn->ground, enemy->feet)))
            enemy_remove(state, i);
    }
}

static enum villain_pose villain_pose(const struct girders_state *state, enum enemy_kind kind,
                                      int source)
{
    if (state->phase == PHASE_WINNING || state->phase == PHASE_WON)
        return VILLAIN_BEATEN;
    for (int i = 0; i < state->enemy_count; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy->kind == kind && enemy->source == source && !enemy_can_hurt(enemy))
            return VILLAIN_LIFT;
    }
    return VILLAIN_IDLE;
}

static struct sprite villain_at(const struct ground *ground, struct point feet,
                                enum villain_pose pose)
{
    int facing = body_downhill(ground, feet);
    feet.x = clamp_int(feet.x - facing * VILLAIN_BEHIND_PX, VILLAIN_HALF_PX,
                       ground->grid->right - VILLAIN_HALF_PX);
    return (struct sprite){
        .kind = SPRITE_VILLAIN, .pose = (int)pose, .faces_left = facing < 0, .place = feet};
}

void enemies_show_sources(const struct girders_state *state, const struct layout *layout,
                          const struct ground *ground, struct scene *scene)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        for (int i = 0; i < count_sources(layout, kind, SOURCE_VILLAIN); i++)
            scene_add(scene, villain_at(ground, enemy_spots(layout, kind)->feet[i],
                                        villain_pose(state, kind, i)));
    for (enum enemy_kind kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        for (int i = 0; i < count_sources(layout, kind, SOURCE_HOPPER); i++)
            scene_add(scene, (struct sprite){.kind = SPRITE_HOPPER,
                                             .place = enemy_spots(layout, kind)->feet[i]});
}

void enemies_show(const struct girders_state *state, struct scene *scene)
{
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        struct sprite sprite = {.kind = kinds[enemy->kind].sprite, .place = enemy->feet};
        if (kinds[enemy->kind].type->show)
            kinds[enemy->kind].type->show(enemy, &sprite);
        scene_add(scene, sprite);
    }
}

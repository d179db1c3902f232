#include "game/effects.h"

void effects_add(struct effects *effects, int tick, enum sprite_kind kind, struct point place,
                 int value)
{
    effects->items[effects->next] = (struct effect){kind, place, value, tick + EFFECT_TICKS};
    effects->next = (effects->next + 1) % EFFECTS_MOST;
}

void effects_show(const struct effects *effects, int tick, struct scene *scene)
{
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const struct effect *effect = &effects->items[i];
        if (tick < effect->end_tick)
            scene_add(scene, (struct sprite){.kind = effect->kind,
                                             .pose = EFFECT_TICKS - (effect->end_tick - tick),
                                             .place = effect->place,
                                             .value = effect->value});
    }
}

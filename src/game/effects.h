/* Short-lived things that are only drawn: points, dust, splinters. A zeroed list is empty. */
#ifndef TUMBLEDOWN_GAME_EFFECTS_H
#define TUMBLEDOWN_GAME_EFFECTS_H

#include "game/scene.h"

enum { EFFECTS_MOST = 8 };

struct effects {
    int next;
    struct effect {
        enum sprite_kind kind;
        struct point place;
        int points, end_tick;
    } items[EFFECTS_MOST];
};

/* Replaces the oldest. */
static inline void effects_add(struct effects *effects, int tick, enum sprite_kind kind,
                               struct point place, int points)
{
    effects->items[effects->next] = (struct effect){kind, place, points, tick + EFFECT_TICKS};
    effects->next = (effects->next + 1) % EFFECTS_MOST;
}

static inline void effects_show(const struct effects *effects, int tick, struct scene *scene)
{
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const struct effect *effect = &effects->items[i];
        if (tick < effect->end_tick)
            scene_add(scene, (struct sprite){.kind = effect->kind,
                                             .age_ticks = EFFECT_TICKS - (effect->end_tick - tick),
                                             .place = effect->place,
                                             .points = effect->points});
    }
}

#endif

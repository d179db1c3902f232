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
        int value, end_tick;
    } items[EFFECTS_MOST];
};

/* Replaces the oldest. */
void effects_add(struct effects *effects, int tick, enum sprite_kind kind, struct point place,
                 int value);
void effects_show(const struct effects *effects, int tick, struct scene *scene);

#endif

/* Coins and fuel cans: where they lie along a track. Which are taken is part of the state. */
#ifndef TUMBLEDOWN_HILLS_ITEMS_H
#define TUMBLEDOWN_HILLS_ITEMS_H

#include "base/random.h"
#include "game/scene.h"
#include "grid/mountain.h"

struct item {
    enum sprite_kind kind;
    struct point place;
};

struct items {
    struct item *list; /* left to right, give or take a slope */
    int count, capacity;
    int dropped; /* so that list[i] is the track's item number dropped + i */
    int next_can_x, can_gap_px;
};

struct items items_from(int start_x);
void items_free(struct items *items);
void items_add(struct items *items, enum sprite_kind kind, struct point place);
/* Lays a new mountain's items, and forgets those left of `oldest_x`. */
void items_lay(struct items *items, const struct mountain *mountain, struct random *random,
               int oldest_x);

#endif

/* What every enemy is made with. Each kind has a row in stage/cast.h, and a file of its own here
 * that defines its `struct enemy_type`. */
#ifndef TUMBLEDOWN_GIRDERS_THINGS_ENEMY_H
#define TUMBLEDOWN_GIRDERS_THINGS_ENEMY_H

#include "girders/state.h"

/* A new enemy waits this long where it appears, harmless, so that it is seen first. */
enum { ENEMY_WAIT_TICKS = TICKS_PER_SECOND, ENEMY_EFFORT_PER_PX = 16 };

/* What stands at the kind's markers. */
enum enemy_source {
    SOURCE_ITSELF, /* one of them, as each life begins */
    SOURCE_VILLAIN,
    SOURCE_HOPPER,
};

struct enemy_type {
    enum enemy_source source;
    /* Brings in new ones when they are due. May be NULL. */
    void (*release)(const struct turn *turn);
    /* False when it is gone. */
    bool (*step)(const struct turn *turn, struct enemy *enemy);
    /* Poses a sprite that already has its kind and place. May be NULL. */
    void (*show)(const struct enemy *enemy, struct sprite *sprite);
};

#define AS_DECLARATION(id, number, look, type, ...) extern const struct enemy_type type;
CAST_ENEMIES(AS_DECLARATION)
#undef AS_DECLARATION

/* Where the stage has the kind's markers. */
const struct spots *enemy_spots(const struct layout *layout, enum enemy_kind kind);
/* NULL if there are as many of the kind, or in all, as there may be. */
struct enemy *enemy_add(struct girders_state *state, enum enemy_kind kind, struct point feet);
/* When a kind's time is up, adds one at the next of its spots; the next comes after `gap_ticks` and
 * up to `spread_ticks` more. Otherwise NULL. */
struct enemy *enemy_release(const struct turn *turn, enum enemy_kind kind, int gap_ticks,
                            int spread_ticks);
void enemy_remove(struct girders_state *state, int index);
/* Adds this tick's speed, in sixteenths of a pixel, and says whether that makes a whole one. */
bool enemy_takes_step(struct enemy *enemy, int speed);
bool enemy_can_hurt(const struct enemy *enemy);
struct box enemy_hurt_box(const struct enemy *enemy);

#endif

/* A girders game to experiment on. There is one, and it lasts until the next is opened. */
#ifndef TUMBLEDOWN_SUPPORT_YARD_H
#define TUMBLEDOWN_SUPPORT_YARD_H

#include "girders/rules.h"
#include "girders/things/enemies.h"
#include "girders/things/enemy.h"
#include "support/painting.h"

struct yard {
    struct stage stage;
    struct layout layout;
    struct girders_state state;
};

/* Frees the image. */
struct yard *yard_open(struct image image, uint64_t seed);
/* 224x128, with a floor at y=120, the start on it at x=30, and a goal out of reach. */
struct image yard_floor(void);
/* Girders, lumps, steps, slivers and ladders all over, with a floor and a source of barrels. */
struct image yard_jumble(uint64_t seed);
void yard_run(struct yard *yard, buttons_t buttons, int ticks);
/* One that can already hurt. */
struct enemy *yard_add(struct yard *yard, enum enemy_kind kind, int x, int y, int direction);
int yard_count(const struct yard *yard, enum enemy_kind kind);
struct ground yard_ground(const struct yard *yard);
/* The first sprite of that kind in the scene, or one of kind SPRITE_KIND_COUNT. */
struct sprite yard_sprite(const struct yard *yard, enum sprite_kind kind);

void yard_visit_campaign(void (*visit)(const struct layout *layout, int stage_index));

enum { YARD_DISTANT_TICKS = 9 }; /* 150 ms */

/* How often the autopilot wins a stage of the campaign with one life, on seeds from 1. */
int yard_count_wins(int stage_index, int seeds, int delay_ticks);

#endif

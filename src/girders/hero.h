/* How the hero walks, jumps and climbs. The route search runs this same code. */
#ifndef TUMBLEDOWN_GIRDERS_HERO_H
#define TUMBLEDOWN_GIRDERS_HERO_H

#include "game/buttons.h"
#include "grid/probe.h"

enum {
    HERO_SIZE_PX = 16,
    HERO_JUMP_PX = 13,
    HERO_JUMP_TICKS = 41,
    HERO_SAFE_FALL_PX = 15,
};

enum hero_mode { HERO_WALKING, HERO_CLIMBING, HERO_JUMPING, HERO_FALLING };
enum hero_event { HERO_CARRIES_ON, HERO_LANDS, HERO_DIES };

struct hero {
    struct point feet;
    enum hero_mode mode;
    int facing;
    int walking_ticks;   /* since this walk began; 0 when standing */
    int momentum_ticks;  /* for which the last walk still counts as "while walking" */
    int jump_wish_ticks; /* for which a press of jump is still remembered */
    int air_ticks, air_direction, take_off_y;
    int ladder_wish, ladder_x; /* on the way to this ladder, to go up (-1) or down (+1) */
    int climb_tenths;
};

struct hero hero_at(struct point feet);
enum hero_event hero_step(struct hero *hero, const struct ground *ground, buttons_t buttons);
/* Sideways on a ladder, within a step or two of a floor, finishes the climb: up (-1), down (+1), or
 * 0 if none is that near. */
int hero_way_off_ladder(const struct hero *hero, const struct ground *ground);
/* On a floor, or only just off its edge. */
bool hero_may_jump(const struct hero *hero);
/* What enemies must touch, which is smaller than what is drawn. */
struct box hero_hurt_box(const struct hero *hero);

/* Its place as --probes and `check` give it. */
static inline struct point hero_centre(struct point feet)
{
    return (struct point){feet.x, feet.y - HERO_SIZE_PX / 2};
}

static inline bool hero_is_airborne(const struct hero *hero)
{
    return hero->mode == HERO_JUMPING || hero->mode == HERO_FALLING;
}

#endif

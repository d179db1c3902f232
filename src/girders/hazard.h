/* Things that hurt. Each kind has a file of its own, which fills in one `struct hazard_rules`. */
#ifndef TUMBLEDOWN_GIRDERS_HAZARD_H
#define TUMBLEDOWN_GIRDERS_HAZARD_H

#include "girders/state.h"

/* A new hazard waits this long where it appears, harmless, so that it is seen first. */
enum { HAZARD_WAIT_TICKS = TICKS_PER_SECOND, HAZARD_EFFORT_PER_PX = 16 };

struct hazard_rules {
    int most;
    /* Brings in new ones when they are due. May be NULL. */
    void (*release)(const struct turn *turn);
    /* False when it is gone. */
    bool (*step)(const struct turn *turn, struct hazard *hazard);
    struct sprite (*show)(const struct hazard *hazard);
};

extern const struct hazard_rules barrel_rules, flame_rules, load_rules, spring_rules;

/* NULL if there are as many of the kind as there may be. */
struct hazard *hazard_add(struct girders_state *state, enum hazard_kind kind, struct point feet);
/* When a kind's time is up, adds one at the next of `spots`; the next comes after `gap_ticks` and
 * up to `spread_ticks` more. Otherwise NULL. */
struct hazard *hazard_release(const struct turn *turn, enum hazard_kind kind,
                              const struct spots *spots, int gap_ticks, int spread_ticks);
void hazard_remove(struct girders_state *state, int index);
/* Adds this tick's speed, in sixteenths of a pixel, and says whether that makes a whole one. */
bool hazard_takes_step(struct hazard *hazard, int speed);
bool hazard_can_hurt(const struct hazard *hazard);
struct box hazard_hurt_box(const struct hazard *hazard);
void hazards_step(const struct turn *turn);
void hazards_show(const struct girders_state *state, struct scene *scene);

#endif

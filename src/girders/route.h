/* Every place that the hero can reach and the moves between them, found by running hero_step(). */
#ifndef TUMBLEDOWN_GIRDERS_ROUTE_H
#define TUMBLEDOWN_GIRDERS_ROUTE_H

#include "girders/hero.h"

enum { ROUTE_NOWHERE = 1 << 28 };

/* On a lift, the height and the tick's parity together give the time. */
enum stance { STANCE_GIRDER, STANCE_LADDER, STANCE_LIFT_EVEN, STANCE_LIFT_ODD, STANCE_COUNT };

struct place {
    struct point feet;
    enum stance stance;
    int tick;       /* within the lifts' period, if on one */
    int first_move; /* its moves run up to the next place's first */
    int ticks_left; /* to the nearest target, or ROUTE_NOWHERE */
};

struct move {
    int from, to;
    int ticks;
    int start_tick; /* within the lifts' period, or -1 for any */
    buttons_t buttons;
};

struct route {
    struct ground ground;
    struct place *places;
    int place_count, place_capacity;
    struct move *moves;
    int move_count, move_capacity;
    int *index; /* for each pixel and stance, one more than its place's number */
};

/* Belts count as standing still, since walking outruns them. */
void route_explore(struct route *route, struct ground ground, struct hero start, int tick);
void route_free(struct route *route);
/* Works out each place's ticks_left. */
void route_aim(struct route *route, bool (*is_target)(const void *context, struct point feet),
               const void *context);
/* The place of a hero who has just finished this tick, or NULL. */
const struct place *route_find(const struct route *route, const struct hero *hero, int tick);
/* The buttons for the tick after this one. */
buttons_t route_advise(const struct route *route, const struct hero *hero, int tick);

#endif

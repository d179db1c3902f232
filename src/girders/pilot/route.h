/* Every place that the hero can reach and the moves between them, found by running hero_step(). */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_ROUTE_H
#define TUMBLEDOWN_GIRDERS_PILOT_ROUTE_H

#include "girders/hero.h"

enum { ROUTE_NOWHERE = 1 << 28 };

/* On a lift, the height and the tick's parity together give the time. */
enum stance { STANCE_GIRDER, STANCE_LADDER, STANCE_LIFT_EVEN, STANCE_LIFT_ODD, STANCE_COUNT };

struct place {
    struct point feet;
    enum stance stance;
    int tick; /* within the lifts' period, if on one */
    int first_move, move_count;
    int move_room;  /* kept for its moves, which a rivet may change */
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
    int explored_count;
    int effort_left; /* in ticks of the hero; at 0 it explores no further */
    bool is_coarse;  /* there are so many lifts that it tries only some of the moves */
};

/* With no places yet. Belts count as standing still, since walking outruns them. */
void route_open(struct route *route, struct ground ground, int effort);
void route_free(struct route *route);
/* Adds the hero's place, and all that can be reached from it. */
void route_explore(struct route *route, const struct hero *hero, int tick);
/* Tries the moves again around each rivet that this takes out or puts back. */
void route_pull_rivets(struct route *route, uint64_t pulled_rivets);
/* Whether a place that it lacks truly cannot be reached. */
bool route_is_complete(const struct route *route);
/* A flag for each place that the moves lead to from one, for the caller to free. `also` may be
 * NULL, or an earlier copy of the route, whose moves then count too. */
bool *route_flag_reached(struct route *route, const struct route *also, const struct place *from);
/* Only of use as `also`. */
struct route route_copy_moves(const struct route *route);
/* Works out each place's ticks_left. */
void route_aim(struct route *route, bool (*is_target)(const void *context, struct point feet),
               const void *context);
/* The place of a hero who has just finished this tick, or NULL. */
const struct place *route_find(const struct route *route, const struct hero *hero, int tick);
/* The buttons for the tick after this one. */
buttons_t route_advise(const struct route *route, const struct hero *hero, int tick);

#endif

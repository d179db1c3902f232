/* Everything in a girders game that changes. It holds no pointers, so a copy can be played ahead.
 */
#ifndef TUMBLEDOWN_GIRDERS_STATE_H
#define TUMBLEDOWN_GIRDERS_STATE_H

#include "base/random.h"
#include "game/effects.h"
#include "girders/hero.h"
#include "girders/layout.h"

enum { MOST_ENEMIES = 32, GIRDERS_HARDEST = 5, GIRDERS_HARDER_EVERY_TICKS = 34 * TICKS_PER_SECOND };

#define AS_KIND(id, ...) ENEMY_##id,
enum enemy_kind { CAST_ENEMIES(AS_KIND) ENEMY_KIND_COUNT };
#undef AS_KIND

enum motion { MOTION_ALONG, MOTION_DROPPING, MOTION_LADDER, MOTION_WILD };

struct enemy {
    enum enemy_kind kind;
    enum motion motion;
    struct point feet;
    int direction; /* across; or, for a flame on a ladder, down */
    int age_ticks;
    int effort;          /* the part of a pixel that it has yet to move, in sixteenths */
    int motion_ticks;    /* since it last landed or bounced */
    int lowest_y, turns; /* turns since it last got lower */
    int source;          /* which of its kind's spots it came from */
    bool has_oil, was_jumped;
};

struct girders_state {
    int tick;          /* since this life began */
    int waiting_ticks; /* for which all stands still with the hero, at a start that is not safe */
    enum phase phase;
    int phase_ticks;
    enum news news;
    struct random random;
    int round, score, lives, bonus;
    struct hero hero;
    int enemy_count;
    struct enemy enemies[MOST_ENEMIES];
    int release_ticks[ENEMY_KIND_COUNT]; /* until the next of each kind */
    int released[ENEMY_KIND_COUNT];
    bool drum_is_lit;
    int hammer_ticks;
    uint32_t taken_hammers, taken_pickups; /* a bit for each of the layout's */
    uint64_t loose_rivets, pulled_rivets;  /* a loose one drops once the hero is off it */
    struct effects effects;
    struct girders_race {
        bool is_on;
        int ticks;
        struct point footholds[2]; /* where the hero stood of late, and before that */
        int foothold_ticks;        /* when the first was noted */
    } race;
};

_Static_assert(LAYOUT_MOST_OF_A_KIND <= 32 && MOST_RIVETS <= 64, "each has a bit of its own");

/* What one tick's rules work on. */
struct turn {
    struct girders_state *state;
    const struct layout *layout;
    struct ground ground;
};

/* From 1 to GIRDERS_HARDEST. */
static inline int girders_difficulty(const struct girders_state *state)
{
    return min_int(state->round + max_int(state->tick, 0) / GIRDERS_HARDER_EVERY_TICKS,
                   GIRDERS_HARDEST);
}

#endif

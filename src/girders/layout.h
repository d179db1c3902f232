/* Where everything on a girders stage stands: its markers put on their girders, and the defaults
 * for those that it lacks. A layout never changes during play. */
#ifndef TUMBLEDOWN_GIRDERS_LAYOUT_H
#define TUMBLEDOWN_GIRDERS_LAYOUT_H

#include "grid/probe.h"
#include "stage/stage.h"

enum { LAYOUT_MOST_OF_A_KIND = 16 };

struct spots {
    int count;
    struct point feet[LAYOUT_MOST_OF_A_KIND];
};

struct layout {
    const struct stage *stage;
    struct point start, goal;
    bool has_goal;    /* a stage with rivets needs none */
    bool falls_short; /* no goal is marked, and the one chosen is below `summit` */
    struct point summit;
    int effort_spent;                /* on choosing the goal, as a route counts it */
    struct spots spots[PAINT_COUNT]; /* of each thing but the start and the goal */
    int rivet_count;
    struct box rivets[MOST_RIVETS];
};

/* Without its things, so that nothing hurts the hero or holds it up. */
struct layout layout_without_dangers(const struct layout *layout);
struct ground layout_ground(const struct layout *layout, int tick, uint64_t pulled_rivets);
bool layout_is_at_goal(const struct layout *layout, struct point feet);

#endif

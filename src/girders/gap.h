/* Where a stage that cannot be won comes nearest to joining up. */
#ifndef TUMBLEDOWN_GIRDERS_GAP_H
#define TUMBLEDOWN_GIRDERS_GAP_H

#include "girders/route.h"

struct gap {
    struct point highest;  /* that the hero reaches */
    struct point from, to; /* from a place that it reaches to one that leads on to the target */
};

struct gap gap_find(const struct route *reached, struct point target);

#endif

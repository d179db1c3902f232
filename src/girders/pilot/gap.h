/* Where a stage that cannot be won fails to join up. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_GAP_H
#define TUMBLEDOWN_GIRDERS_PILOT_GAP_H

#include "girders/pilot/route.h"

struct gap {
    struct point highest;  /* that the hero reaches */
    struct point from, to; /* from a place that it reaches to the next floor or ladder on the way */
    const char *cause;     /* in words, such as "a ladder is broken" */
};

/* The first break on the way to the target that has the least to mend. `reached` flags the route's
 * places, of which there must be one. All places are those of the feet. */
struct gap gap_find(const struct route *route, const bool *reached, struct point target);

#endif

/* The top of a stage's real structure, which is where its goal belongs. Lettering, the frame of a
 * score box and rules under a title are painted like girders, but are no floors. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_SUMMIT_H
#define TUMBLEDOWN_GIRDERS_PILOT_SUMMIT_H

#include "girders/pilot/route.h"

/* The middle of the highest floor that lies above `below_y`. False if there is none. */
bool summit_find(const struct route *reached, int below_y, struct point *feet);

#endif

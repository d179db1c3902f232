/* The classic places for what a stage does not mark. */
#ifndef TUMBLEDOWN_GIRDERS_DEFAULTS_H
#define TUMBLEDOWN_GIRDERS_DEFAULTS_H

#include "girders/layout.h"

/* At x=30 on the lowest girder, or as near to that as the girder goes. */
bool defaults_place_start(struct layout *layout, struct error *error);
/* The goal, on the highest girder that can be reached, even if that falls short of the top. With no
 * markers at all, also the drum and the source of barrels. */
bool defaults_place_rest(struct layout *layout, struct error *error);

#endif

/* Whether a replay's stages, seed, start and speed are those of the board that it names. */
#ifndef TUMBLEDOWN_RUN_CLAIM_H
#define TUMBLEDOWN_RUN_CLAIM_H

#include "stage/catalogue.h"
#include "store/replay.h"

/* Sets *is_home_made if its board is that of a stage or pack that does not come with the game. */
bool claim_holds(struct replay *replay, bool *is_home_made, struct error *error);

#endif

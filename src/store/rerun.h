/* Runs a replay's buttons through the rules again: to verify it, or to go on from its end. */
#ifndef TUMBLEDOWN_STORE_RERUN_H
#define TUMBLEDOWN_STORE_RERUN_H

#include "store/replay.h"

/* Plays one leg and compares each scene with the stored one. Returns the game as the leg left it,
 * on `replay->stage`; or NULL with the cause. */
struct game *rerun_leg(struct replay *replay, int leg, const struct game_type *type,
                       struct error *error);
/* True only for a whole, unchanged run that these rules reproduce. Leaves it at the last tick. */
bool rerun_verify(struct replay *replay, const struct game_type *type, struct error *error);

#endif

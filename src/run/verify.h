/* Runs a replay's buttons through the rules again: to verify it, or to go on from its end. */
#ifndef TUMBLEDOWN_RUN_VERIFY_H
#define TUMBLEDOWN_RUN_VERIFY_H

#include "store/replay.h"

/* Plays one leg and compares each scene with the stored one. Returns the game as the leg left it,
 * on `replay->stage`; or NULL with the cause. */
struct game *verify_leg(struct replay *replay, int leg, const struct game_type *type,
                        struct error *error);
/* True only for a whole, unchanged run that these rules reproduce. Leaves it at the last tick. */
bool verify_replay(struct replay *replay, const struct game_type *type, struct error *error);

#endif

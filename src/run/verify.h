/* Runs a replay's buttons through the rules again: to verify it, or to go on from its end. */
#ifndef TUMBLEDOWN_RUN_VERIFY_H
#define TUMBLEDOWN_RUN_VERIFY_H

#include "store/replay.h"

/* Plays one leg and compares each scene with the stored one. Returns the game as the leg left it,
 * on `replay->stage`; or NULL with the cause. */
struct game *verify_leg(struct replay *replay, int leg, const struct game_type *type,
                        struct error *error);
/* True only for a whole, unchanged run of the board that it names, which these rules reproduce.
 * Leaves it at the last tick. *is_home_made is as claim_holds() sets it. */
bool verify_replay(struct replay *replay, bool *is_home_made, struct error *error);

#endif

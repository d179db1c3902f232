/* What each of a replay's chunks holds, field by field. docs/formats.md describes them; each
 * function both writes and reads. Reading refuses values that the rules or drawing could not take.
 */
#ifndef TUMBLEDOWN_STORE_REPLAY_FIELDS_H
#define TUMBLEDOWN_STORE_REPLAY_FIELDS_H

#include "game/game.h"
#include "store/codec.h"
#include "store/label.h"

enum run_mode { RUN_CAMPAIGN = 0, RUN_STAGE = 1, RUN_ENDLESS = 2, RUN_PACK = 3 };

/* What a score is compared with. */
struct board_key {
    int rules_version;
    enum game_kind game;
    char name[LABEL_CAPACITY]; /* "campaign", "endless", "daily-2027-01-31", or a stage's */
    uint32_t grid_hash;        /* of a stage or a pack, else 0 */
    bool is_relaxed;
};

struct run_header {
    struct board_key board;
    enum run_mode mode;
    uint64_t seed;
    int64_t started; /* seconds since 1970 */
    char player[LABEL_CAPACITY];
};

void replay_fields_header(struct codec *codec, struct run_header *header);
/* A leg is one stage of a run. `stage` has no grid in endless hills. Free it after reading. */
void replay_fields_leg(struct codec *codec, struct game_setup *setup, struct stage *stage,
                       enum game_kind game);
void replay_fields_mountain(struct codec *codec, struct mountain *mountain);
/* A scene as its differences from `scene`, which it then replaces. `next` is NULL when reading. */
void replay_fields_scene(struct codec *codec, struct scene *scene, const struct scene *next);
bool replay_fields_scenes_equal(const struct scene *a, const struct scene *b);

#endif

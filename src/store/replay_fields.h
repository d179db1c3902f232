/* What each of a replay's chunks holds, field by field. docs/formats.md describes them; each
 * function both writes and reads. Reading refuses values that the rules or drawing could not take.
 */
#ifndef TUMBLEDOWN_STORE_REPLAY_FIELDS_H
#define TUMBLEDOWN_STORE_REPLAY_FIELDS_H

#include "game/game.h"
#include "store/board.h"
#include "store/codec.h"

enum run_mode { RUN_CAMPAIGN = 0, RUN_STAGE = 1, RUN_ENDLESS = 2, RUN_PACK = 3, RUN_RACE = 4 };

enum { RUN_RELAXED_TICKS_PER_SECOND = 45, RUN_SETUP_MOST_BYTES = 50 };

struct run_header {
    struct board_key board;
    enum run_mode mode;
    uint64_t seed;
    int64_t started; /* seconds since 1970 */
    char player[NAME_CAPACITY];
};

/* Whether the game makes its ground, so that there is no stage. */
static inline bool run_is_endless(const struct run_header *header)
{
    return header->mode == RUN_ENDLESS ||
           (header->mode == RUN_RACE && games[header->board.game].has_endless);
}

/* Stored each time that play begins or is resumed. */
struct run_terms {
    int ticks_per_second;
    uint32_t *pack_hashes; /* of each stage of its pack. Free them after reading */
    int pack_count;
};

static inline int run_ticks_per_second(bool is_relaxed)
{
    return is_relaxed ? RUN_RELAXED_TICKS_PER_SECOND : TICKS_PER_SECOND;
}

void replay_fields_header(struct codec *codec, struct run_header *header);
void replay_fields_terms(struct codec *codec, struct run_terms *terms);
/* What a leg begins with. It leaves the vehicle alone. */
void replay_fields_setup(struct codec *codec, struct game_setup *setup);
/* A leg is one stage of a run. `stage` has no grid in endless hills. Free it after reading. */
void replay_fields_leg(struct codec *codec, struct game_setup *setup, struct stage *stage,
                       enum game_kind game);
void replay_fields_mountain(struct codec *codec, struct mountain *mountain);
/* A scene as its differences from `scene`, which it then replaces. `next` is NULL when reading. */
void replay_fields_scene(struct codec *codec, struct scene *scene, const struct scene *next);
bool replay_fields_scenes_equal(const struct scene *a, const struct scene *b);

#endif

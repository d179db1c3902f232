#include "run/claim.h"

#include "base/memory.h"
#include "run/games.h"
#include "run/request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct claim {
    struct replay *replay;
    struct catalogue shipped;
    struct run_terms terms; /* the first that it has, which may be none */
    bool is_home_made;
};

static bool check_terms(struct claim *claim, struct error *error)
{
    const struct replay *replay = claim->replay;
    int speed = run_ticks_per_second(replay->header.board.is_relaxed);
    for (int i = replay->terms.count - 1; i >= 0; i--) {
        free(claim->terms.pack_hashes);
        if (!replay_read_terms(replay, i, &claim->terms))
            return error_set(error, "its terms of play are damaged");
        if (claim->terms.ticks_per_second != speed)
            return error_set(error, "it was played at %d ticks a second, and not at %d",
                             claim->terms.ticks_per_second, speed);
    }
    return true;
}

/* A run that is resumed under new rules can honestly start part-way. */
#define CARRIED_OVER "; if it was carried over from earlier rules, its start cannot be checked"

static bool check_start(const struct replay *replay, int start_px, struct error *error)
{
    const struct game_setup *setup = &replay->setup;
    const struct game_type *type = games_type(replay->header.board.game);
    if (setup->stages_cleared != 0)
        return error_set(error, "it starts at stage %d" CARRIED_OVER, setup->stages_cleared + 1);
    if (setup->start_px != start_px)
        return error_set(error, "it starts %d m along" CARRIED_OVER,
                         setup->start_px / SCENE_PX_PER_METRE);
    if (setup->score != 0)
        return error_set(error, "it starts with %d points" CARRIED_OVER, setup->score);
    if (setup->lives != type->lives)
        return error_set(error, "it starts with %d lives", setup->lives);
    return type->has_vehicles || setup->vehicle == 0 || error_set(error, "it has a vehicle");
}

static bool check_name(const struct replay *replay, struct error *error)
{
    const struct run_header *header = &replay->header;
    char day[BOARD_DAY_CAPACITY];
    char name[NAME_CAPACITY];
    bool is_daily = board_day(&header->board, day);
    bool has_own_ground = header->mode == RUN_STAGE || header->mode == RUN_PACK;
    if (has_own_ground != (header->board.grid_hash != 0))
        return error_set(error, "it is another kind of run");
    if (is_daily && header->seed != request_daily_seed(header->started))
        return error_set(error, "its seed, %" PRIu64 ", is not that day's", header->seed);
    request_name_board(name, header, header->mode == RUN_STAGE ? replay->stage->name : NULL,
                       is_daily, replay->setup.vehicle);
    /* A pack's name is nowhere else, and version 1.0 respelled any that was not plain. */
    bool is_plain = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789- ") == strlen(name);
    return header->mode == RUN_PACK || !is_plain || strcmp(name, header->board.name) == 0 ||
           error_set(error, "it is a run of %s", name);
}

/* A hash can be matched on purpose, so this compares all that the hash is of. */
static bool is_shipped(const struct stage_entry *entry, const struct stage *stage)
{
    struct error error;
    struct stage *shipped = catalogue_load(entry, NULL, &error);
    bool is_same = shipped && stage_equal(shipped, stage);
    stage_delete(shipped);
    return is_same;
}

static bool check_single_stage(struct claim *claim, struct error *error)
{
    const struct replay *replay = claim->replay;
    if (stage_hash(replay->stage) != replay->header.board.grid_hash)
        return error_set(error, "its stage is not that board's");
    const struct stage_entry *entry = catalogue_shipped(&claim->shipped, replay->stage->name);
    claim->is_home_made = !entry || !is_shipped(entry, replay->stage);
    return true;
}

/* With no list of its pack's stages, a replay must have them all. */
static bool check_listed_stages(struct claim *claim, struct error *error)
{
    struct replay *replay = claim->replay;
    const struct run_terms *terms = &claim->terms;
    uint32_t pack_hash = 0;
    claim->is_home_made = replay->header.mode == RUN_PACK;
    for (int leg = 0; leg < replay->legs.count; leg++) {
        const struct stage_entry *entry =
            &claim->shipped.entries[leg % claim->shipped.campaign_count];
        if (!replay_go_to(replay, replay->legs.items[leg].first_tick))
            return error_set(error, "stage %d of the replay is damaged", leg + 1);
        uint32_t hash = stage_hash(replay->stage);
        pack_hash = pack_add_hash(pack_hash, hash);
        if (claim->is_home_made ? terms->pack_count > 0 &&
                                      (leg >= terms->pack_count || terms->pack_hashes[leg] != hash)
                                : !is_shipped(entry, replay->stage))
            return error_set(error, "its stage %d is not the %s's", leg + 1,
                             claim->is_home_made ? "pack" : "campaign");
    }
    for (int i = replay->legs.count; i < terms->pack_count; i++)
        pack_hash = pack_add_hash(pack_hash, terms->pack_hashes[i]);
    return !claim->is_home_made || pack_hash == replay->header.board.grid_hash ||
           error_set(error, "its stages are not that pack's");
}

static bool check_stages(struct claim *claim, struct error *error)
{
    enum run_mode mode = claim->replay->header.mode;
    if (mode == RUN_CAMPAIGN || mode == RUN_PACK)
        return check_listed_stages(claim, error);
    if (claim->replay->legs.count > 1)
        return error_set(error, "it has more than one stage");
    return mode == RUN_ENDLESS || check_single_stage(claim, error);
}

static bool check_race(const struct claim *claim, struct error *error)
{
    const struct replay *replay = claim->replay;
    const struct board_key *board = &replay->header.board;
    const struct game_type *type = games_type(board->game);
    for (int i = 0; i < type->race_ground_count; i++) {
        const struct race_ground *ground = &type->race_grounds[i];
        char name[NAME_CAPACITY];
        board_name_race(name, ground->name);
        if (strcmp(name, board->name) != 0)
            continue;
        bool is_its_stage =
            replay->stage
                ? board->grid_hash == stage_hash(replay->stage) &&
                      is_shipped(catalogue_shipped(&claim->shipped, ground->name), replay->stage)
                : board->grid_hash == 0;
        if (!is_its_stage || replay->header.seed != ground->seed || replay->setup.vehicle != 0 ||
            board->is_relaxed || replay->legs.count > 1)
            return error_set(error, "its stage, seed, vehicle or speed is not that race's");
        return check_start(replay, ground->start_px, error);
    }
    return error_set(error, "there is no such race");
}

static bool check_run(struct claim *claim, struct error *error)
{
    if (claim->replay->header.mode == RUN_RACE || board_is_race(&claim->replay->header.board))
        return claim->replay->header.mode == RUN_RACE ? check_race(claim, error)
                                                      : error_set(error, "it is no race");
    return check_start(claim->replay, 0, error) && check_name(claim->replay, error) &&
           check_stages(claim, error);
}

bool claim_holds(struct replay *replay, bool *is_home_made, struct error *error)
{
    struct claim claim = {.replay = replay};
    catalogue_open(&claim.shipped, NULL);
    bool holds = (replay_go_to(replay, 0) || error_set(error, "its start is damaged")) &&
                 check_terms(&claim, error) && check_run(&claim, error);
    *is_home_made = claim.is_home_made;
    catalogue_close(&claim.shipped);
    free(claim.terms.pack_hashes);
    if (holds)
        return true;
    struct error cause = *error;
    const struct board_key *board = &replay->header.board;
    return error_set(error, "not a run of %s %s%s: %s", games[board->game].name, board->name,
                     board->is_relaxed ? ", relaxed" : "", cause.message);
}

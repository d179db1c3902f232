#include "run/verify.h"

#include "run/claim.h"
#include "run/games.h"

#include <string.h>

static bool has_same_mountains(const struct replay *replay, const struct game *game, int *number,
                               int *end_x)
{
    for (int i = 0; i < game->mountain_count; i++) {
        struct mountain stored;
        if (mountain_end_x(&game->mountains[i]) <= *end_x)
            continue;
        if (!replay_read_mountain(replay, (*number)++, &stored) ||
            memcmp(&stored, &game->mountains[i], sizeof stored) != 0)
            return false;
        *end_x = mountain_end_x(&stored);
    }
    return true;
}

struct game *verify_leg(struct replay *replay, int leg, const struct game_type *type,
                        struct error *error)
{
    int tick = replay->legs.items[leg].first_tick;
    int end = replay_leg_end(replay, leg);
    if (!replay_go_to(replay, tick) || replay->leg != leg) {
        error_set(error, "stage %d of the replay is damaged", leg + 1);
        return NULL;
    }
    struct game *game = type->open(replay->backdrop.stage, replay->setup, error);
    struct scene scene;
    for (int mountain = 0, end_x = 0; game && tick < end; tick++) {
        bool is_read = replay_go_to(replay, tick);
        type->step(game, replay->buttons);
        type->show(game, &scene);
        if (!is_read || !replay_fields_scenes_equal(&scene, &replay->scene) ||
            !has_same_mountains(replay, game, &mountain, &end_x)) {
            error_set(error, "its buttons do not give what it shows, from %.2f s on",
                      (double)tick / TICKS_PER_SECOND);
            type->close(game);
            return NULL;
        }
    }
    return game;
}

static bool follows_on(struct game_setup setup, struct game_setup before, struct status ending)
{
    return ending.phase == PHASE_WON && setup.seed == before.seed && setup.score == ending.score &&
           setup.lives == ending.lives && setup.stages_cleared == before.stages_cleared + 1 &&
           setup.start_px == 0 && setup.vehicle == before.vehicle;
}

static bool check_wholeness(const struct replay *replay, struct error *error)
{
    double seconds = (double)replay->tick_count / TICKS_PER_SECOND;
    if (replay->ending == REPLAY_DAMAGED)
        return error_set(error, "changed or damaged after %.1f s: a checksum is wrong", seconds);
    if (replay->ending == REPLAY_CUT_OFF)
        return error_set(error, "cut off after %.1f s", seconds);
    return true;
}

static bool verify_legs(struct replay *replay, const struct game_type *type, struct error *error)
{
    struct game_setup before = {0};
    struct status ending = {0};
    for (int leg = 0; leg < replay->legs.count; leg++) {
        struct game *game = verify_leg(replay, leg, type, error);
        if (!game)
            return false;
        type->close(game);
        if (leg > 0 ? !follows_on(replay->setup, before, ending)
                    : replay->setup.seed != replay->header.seed)
            return error_set(error, "stage %d does not follow from what came before", leg + 1);
        before = replay->setup;
        ending = replay->scene.status;
    }
    return true;
}

/* Most changes of the rules leave most runs as they were. */
bool verify_replay(struct replay *replay, bool *is_home_made, struct error *error)
{
    const struct game_type *type = games_type(replay->header.board.game);
    int version = replay->header.board.rules_version;
    if (!check_wholeness(replay, error))
        return false;
    bool is_true = version <= type->rules_version && claim_holds(replay, is_home_made, error) &&
                   verify_legs(replay, type, error);
    if (is_true || version == type->rules_version)
        return is_true;
    return error_set(error,
                     "cannot be verified: it was played under rules version %d, and this is "
                     "version %d; it can still be watched",
                     version, type->rules_version);
}

#include "run/request.h"

#include "base/clock.h"
#include "base/random.h"
#include "game/vehicles.h"
#include "run/games.h"

#include <string.h>
#include <unistd.h>

enum { FRESH_SEEDS = 1000000000 }; /* short enough to type */

struct run_request request_for(const struct run_context *context, enum game_kind game,
                               enum run_purpose purpose)
{
    return (struct run_request){.game = game,
                                .purpose = purpose,
                                .is_daily = context->options.is_daily,
                                .vehicle = context->options.vehicle};
}

bool request_load(struct run_request *request, const struct stage_entry *entry, struct error *error)
{
    if (entry->is_pack)
        request->pack = pack_open(entry, error);
    else
        request->stage = catalogue_load(entry, NULL, error);
    request->game = request->stage ? request->stage->game : GAME_OF_PACKS;
    return request->stage || request->pack;
}

bool request_load_race(struct run_request *request, const struct catalogue *catalogue,
                       const struct race_ground *ground, struct error *error)
{
    *request = (struct run_request){
        .game = request->game, .purpose = request->purpose, .seed = &ground->seed, .race = ground};
    const struct stage_entry *entry = catalogue_shipped(catalogue, ground->name);
    return games[request->game].has_endless || request_load(request, entry, error);
}

void request_free(struct run_request *request)
{
    stage_delete(request->stage);
    pack_delete(request->pack);
}

struct game_setup request_setup(const struct run_request *request, uint64_t seed)
{
    const struct game_type *type = games_type(request->game);
    return (struct game_setup){.seed = seed,
                               .lives = type->lives,
                               .start_px = request->race ? request->race->start_px : 0,
                               .vehicle = type->has_vehicles ? request->vehicle : 0,
                               .is_race = request->race != NULL};
}

uint64_t request_daily_seed(int64_t seconds)
{
    const struct tm *day = gmtime(&(time_t){seconds});
    return !day ? 0
                : (uint64_t)(day->tm_year + 1900LL) * 10000 + (uint64_t)(day->tm_mon + 1) * 100 +
                      (uint64_t)day->tm_mday;
}

static uint64_t choose_seed(const struct run_options *options, bool is_daily, time_t now)
{
    struct random random = random_from((uint64_t)clock_now(), (uint64_t)getpid());
    if (is_daily)
        return request_daily_seed(now);
    return options->has_seed ? options->seed : random_next(&random) % FRESH_SEEDS;
}

static enum run_mode mode_of(const struct run_request *request)
{
    if (request->race)
        return RUN_RACE;
    if (request->stage || request->pack)
        return request->stage ? RUN_STAGE : RUN_PACK;
    return games[request->game].has_endless ? RUN_ENDLESS : RUN_CAMPAIGN;
}

/* Each vehicle but the first has boards of its own. */
void request_name_board(char name[NAME_CAPACITY], const struct run_header *header,
                        const char *own_name, bool is_daily, int vehicle)
{
    char daily[NAME_CAPACITY];
    board_name_daily(daily, header->started);
    const char *ground = own_name                      ? own_name
                         : is_daily                    ? daily
                         : header->mode == RUN_ENDLESS ? "endless"
                                                       : "campaign";
    char whole[2 * NAME_CAPACITY];
    snprintf(whole, sizeof whole, "%s%s%s", ground, vehicle ? " by " : "",
             vehicle ? vehicles[vehicle].name : "");
    name_clean(name, whole);
}

struct run_header request_header(const struct run_request *request,
                                 const struct run_options *options)
{
    time_t now = time(NULL);

    struct run_header header = {
        .board = {.rules_version = games_type(request->game)->rules_version,
                  .game = request->game,
                  .grid_hash = request->stage  ? request->stage->hash
                               : request->pack ? request->pack->hash
                                               : 0,
                  .is_relaxed = options->is_relaxed && !request->race},
        .mode = mode_of(request),
        .seed = request->seed && !request->is_daily ? *request->seed
                                                    : choose_seed(options, request->is_daily, now),
        .started = now,
    };
    request_name_board(header.board.name, &header,
                       request->stage  ? request->stage->name
                       : request->pack ? request->pack->name
                                       : NULL,
                       request->is_daily, request_setup(request, 0).vehicle);
    if (request->race)
        board_name_race(header.board.name, request->race->name);
    name_of_player(header.player, request->purpose == RUN_FOR_SCORE ? options->name : "autopilot");
    return header;
}

#include "app/run_header.h"

#include "base/clock.h"
#include "base/random.h"

#include <string.h>
#include <unistd.h>

enum { FRESH_SEEDS = 1000000000 }; /* short enough to type */

static uint64_t choose_seed(const struct options *options, bool is_daily, const struct tm *day)
{
    struct random random = random_from((uint64_t)clock_now(), (uint64_t)getpid());
    if (is_daily)
        return (uint64_t)(day->tm_year + 1900) * 10000 + (uint64_t)(day->tm_mon + 1) * 100 +
               (uint64_t)day->tm_mday;
    return options->has_seed ? options->seed : random_next(&random) % FRESH_SEEDS;
}

struct run_header run_header_make(const struct options *options, struct outing outing)
{
    time_t now = time(NULL);
    const struct tm *day = gmtime(&now);
    const struct stage *stage = outing.stage;
    struct run_header header = {
        .board = {GAME_RULES_VERSION, outing.game, "",
                  stage         ? stage->hash
                  : outing.pack ? outing.pack->hash
                                : 0,
                  options->is_relaxed},
        .mode = stage                         ? RUN_STAGE
                : outing.pack                 ? RUN_PACK
                : outing.game == GAME_GIRDERS ? RUN_CAMPAIGN
                                              : RUN_ENDLESS,
        .seed = choose_seed(options, outing.is_daily, day),
        .started = now,
    };
    if (!stage && !outing.pack && outing.is_daily)
        strftime(header.board.name, sizeof header.board.name, "daily-%Y-%m-%d", day);
    else
        label_clean(header.board.name,
                    stage                         ? stage->name
                    : outing.pack                 ? outing.pack->name
                    : header.mode == RUN_CAMPAIGN ? "campaign"
                                                  : "endless",
                    LABEL_CAPACITY);
    label_clean(header.player, outing.purpose == RUN_FOR_SCORE ? options->name : "autopilot",
                LABEL_MOST_NAME_LETTERS);
    return header;
}

bool run_header_is_daily(const struct run_header *header)
{
    return header->board.grid_hash == 0 &&
           strncmp(header->board.name, "daily-", strlen("daily-")) == 0;
}

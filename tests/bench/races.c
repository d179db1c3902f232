
#include "bench/bench.h"
#include "run/cup.h"
#include "run/games.h"
#include "run/request.h"
#include "run/trail.h"
#include "support/sandbox.h"

/* At a steady share of the gas, in tenths. */
static void report_throttle(const struct run_request *request, int tenths)
{
    struct error error;
    struct scene scene = {0};
    struct game *game =
        games_type(request->game)->open(NULL, request_setup(request, request->race->seed), &error);
    int mistakes = 0;
    for (int tick = 0; tick < CUP_LONGEST_ROUND_TICKS && !status_has_finished(&scene.status);
         tick++) {
        enum phase before = scene.status.phase;
        game->type->step(game, tick * tenths % 10 < tenths ? BUTTON_GAS : 0);
        game->type->show(game, &scene);
        mistakes += scene.status.phase == PHASE_LOSING && before != PHASE_LOSING;
    }
    printf(" %6.1f (%2d)", (double)scene.status.race_ticks / TICKS_PER_SECOND, mistakes);
    game->type->close(game);
}

static void report_ground(struct run_request *request)
{
    const struct game_type *type = games_type(request->game);
    struct trail trail = {0};
    micros_t start = clock_cpu();
    trail_make(&trail, type, request->stage, request_setup(request, request->race->seed),
               CUP_LONGEST_ROUND_TICKS);
    printf("%-12s %6.0f", request->race->name, (double)(clock_cpu() - start) / 1000);
    for (int number = -1; number < LIVE_MOST_AUTOPILOTS; number++) {
        struct trail_runner runner = {.pace_percent =
                                          number < 0 ? 100 : trail_pace_percent(type, number)};
        trail_run_to(&trail, &runner, CUP_LONGEST_ROUND_TICKS);
        printf(" %6.1f", (double)runner.scene.status.race_ticks / TICKS_PER_SECOND);
    }
    for (int tenths = 2; type->has_pedals && tenths <= 10; tenths += tenths < 6 ? 2 : 4)
        report_throttle(request, tenths);
    putchar('\n');
    trail_free(&trail);
}

void bench_races(void)
{
    struct catalogue catalogue;
    struct error error;
    catalogue_open(&catalogue, NULL);
    puts("ground       CPU ms  seconds: flat out, rivals 1 to 3; a steady 20, 40, 60 and 100 % of "
         "gas (mistakes)");
    for (enum game_kind game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < games_type(game)->race_ground_count; i++) {
            struct run_request request = {.game = game};
            MUST(request_load_race(&request, &catalogue, &games_type(game)->race_grounds[i],
                                   &error));
            report_ground(&request);
            request_free(&request);
        }
    catalogue_close(&catalogue);
}

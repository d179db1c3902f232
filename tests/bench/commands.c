#include "base/memory.h"
#include "base/random.h"
#include "bench/bench.h"
#include "run/resume.h"
#include "run/unfinished.h"
#include "stage/stage_file.h"
#include "support/painting.h"
#include "support/sandbox.h"
#include "support/saving.h"
#include "support/studio.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { TRIES = 3, HOUR_TICKS = 3600 * TICKS_PER_SECOND, SEEKS = 200 };

static void report(const char *name, micros_t time)
{
    printf("%-44s %9.2f ms\n", name, (double)time / 1000);
}

static micros_t time_command(const char *name, const char *const *words)
{
    micros_t best = CLOCK_NEVER;
    for (int try = 0; try < TRIES; try++) {
        micros_t start = clock_now();
        MUST(sandbox_run(words)->status == 0);
        best = clock_earlier(best, clock_now() - start);
    }
    report(name, best);
    return best;
}

static void time_stage(const char *name, struct image image)
{
    struct stage stage;
    struct error error;
    painting_save(image, "stage.png");
    micros_t start = clock_now();
    struct sources sources = {.origin = STAGE_ON_DISK};
    MUST(stage_file_load(&stage, "stage.png", &sources, &error));
    sources_free(&sources);
    report(sandbox_format("load %s", name), clock_now() - start);
    stage_free(&stage);
    time_command(sandbox_format("check %s", name), WORDS(sandbox_program(), "check", "stage.png"));
}

static struct image course(int width)
{
    struct image image = image_make(width, 400);
    for (int x = 0; x < width; x++)
        painting_add(
            &image,
            (struct box){x, 200 + round_int(60 * cosine_ease(abs(x % 800 - 400) / 400.0)), 1, 400},
            PAINT_GROUND);
    return image;
}

/* At the size limit: 31 floors, with rivets or with lifts through them all. */
static struct image tower(int rivets, int lifts)
{
    struct image image = image_make(1000, 1000);
    for (int floor = 0; floor < 31; floor++) {
        painting_ramp(&image, 0, 1000, 992 - 32 * floor, 0);
        painting_ladder(&image, floor % 2 ? 960 : 40, 1000 - 32 * floor,
                        1024 - 32 * floor - (floor ? 0 : 24));
    }
    for (int i = 0; i < rivets; i++)
        painting_add(&image, (struct box){100 + i * 113 % 800, 992 - 32 * (i % 30), 8, 8},
                     PAINT_RIVET);
    for (int i = 0; i < lifts; i++)
        painting_add(&image, (struct box){60 + i * 880 / lifts, 30, 24, 960},
                     i % 2 ? PAINT_LIFT_UP : PAINT_LIFT_DOWN);
    painting_mark(&image, 500, 26, PAINT_GOAL);
    return image;
}

void bench_commands(void)
{
    time_stage("girders 224x256", painting_zigzag(224, 256));
    time_stage("girders 224x2560", painting_zigzag(224, 2560));
    time_stage("girders 224x256, once a JPEG", saving_compressed(painting_zigzag(224, 256)));
    time_stage("girders 1000x1000", tower(0, 0));
    time_stage("  with 64 rivets", tower(64, 0));
    time_stage("  with 16 lifts", tower(0, 16));
    time_stage("course 4000x400", course(4000));
    time_stage("course 40000x400", course(40000));
    time_command("check tumbledown, with every machine",
                 WORDS(sandbox_program(), "check", "tumbledown"));
    time_command("check crossing, with four lifts", WORDS(sandbox_program(), "check", "crossing"));
    time_command("stages", WORDS(sandbox_program(), "stages"));
}

static void time_replay(const char *path)
{
    struct replay replay;
    struct error error;
    struct stat status;
    micros_t start = clock_now();
    MUST(replay_open(&replay, path, &error) && stat(path, &status) == 0);
    report("  open", clock_now() - start);
    struct random random = random_from(1, 0);
    start = clock_now();
    for (int i = 0; i < SEEKS; i++) {
        MUST(replay_go_to(&replay, random_between(&random, 0, replay.tick_count - 1)));
        replay_fill_ground(&replay);
    }
    report("  seek", (clock_now() - start) / SEEKS);
    double seconds = (double)replay.tick_count / TICKS_PER_SECOND;
    replay_close(&replay);
    micros_t verifying =
        time_command("  verify", WORDS(sandbox_program(), "replay", "--verify", path));
    printf("  %.0f s of play, %.0f kB a minute, verified at %.0f times real speed\n", seconds,
           (double)status.st_size / 1000 / (seconds / 60), seconds * 1e6 / (double)verifying);
}

static void time_run(const char *name, enum game_kind game, struct stage *stage, int ticks)
{
    struct error error;
    struct studio *studio = studio_open(80, 24, WORDS("--seed=9001"));
    struct run *run = studio->run;
    puts(name);
    MUST(run_start(run, (struct run_request){.game = game, .stage = stage}, &error));
    /* On a course the cart shuttles to and fro, which can last as long as wanted. */
    for (int tick = 0; tick < ticks && !run->is_over; tick++)
        run_step(run, !stage             ? run->leg.game->type->autopilot(run->leg.game)
                      : tick % 240 < 20  ? BUTTON_GAS
                      : tick % 240 < 100 ? 0
                                         : BUTTON_BRAKE);
    bool can_resume = !run->is_over;
    run_leave(run);
    char *path = unfinished_latest_replay(&studio->context.records, &error);
    time_replay(path);
    micros_t start = clock_now();
    if (can_resume && resume_run(run, NULL, &error))
        report("  resume", clock_now() - start);
    free(path);
    studio_close(studio);
}

void bench_replays(void)
{
    time_run("endless hills, by the autopilot", GAME_HILLS, NULL, 40 * TICKS_PER_SECOND);
    time_run("the campaign, by the autopilot", GAME_GIRDERS, NULL, 150 * TICKS_PER_SECOND);
    time_run("an hour on a course", GAME_HILLS, stage_keep(painting_stage(course(4000))),
             HOUR_TICKS);
}

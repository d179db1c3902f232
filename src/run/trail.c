#include "run/trail.h"

#include "store/replay_fields.h"

enum { SLOWER_EACH_PERCENT = 12, SURGE_PERCENT = 14, SURGE_TICKS = 4 * TICKS_PER_SECOND };

void trail_make(struct trail *trail, const struct game_type *type, const struct stage *stage,
                struct game_setup setup, int most_ticks)
{
    struct error error;
    struct scene scene;
    struct scene player;
    struct scene last = {0};
    struct game *game = type->open(stage, setup, &error);
    for (int tick = 0; game && tick <= most_ticks && last.status.phase != PHASE_WON; tick++) {
        if (tick > 0)
            type->step(game, type->autopilot(game));
        type->show(game, &scene);
        scene_copy_player(&player, &scene);
        replay_fields_scene(&(struct codec){.out = &trail->scenes}, &last, &player);
    }
    if (game)
        type->close(game);
}

void trail_free(struct trail *trail)
{
    buffer_free(&trail->scenes);
}

int trail_pace_percent(const struct game_type *type, int number)
{
    return type->race_pace_percent - number * SLOWER_EACH_PERCENT;
}

/* The scene's clock is the runner's, so the trail's is kept beside it. */
static void take_step(const struct trail *trail, struct trail_runner *runner)
{
    if (runner->offset >= trail->scenes.length)
        return;
    struct status *status = &runner->scene.status;
    int clock = status->race_ticks;
    struct codec codec = codec_reader(&trail->scenes);
    codec.next += runner->offset;
    status->race_ticks = runner->trail_ticks;
    replay_fields_scene(&codec, &runner->scene, NULL);
    runner->trail_ticks = status->race_ticks;
    status->race_ticks = clock;
    runner->offset = (int)(codec.next - trail->scenes.bytes);
}

/* It surges and flags by turns, so that runners pass each other. A jump is never slowed. */
static int pace_now(const struct trail_runner *runner)
{
    const struct status *status = &runner->scene.status;
    int turn = (runner->ticks + runner->pace_percent * TICKS_PER_SECOND / 3) % (2 * SURGE_TICKS);
    int swing = turn < SURGE_TICKS ? turn : 2 * SURGE_TICKS - turn;
    const struct sprite *hero = scene_find(&runner->scene, SPRITE_HERO);
    if (status->phase != PHASE_PLAYING || (hero && hero->pose == HERO_JUMP))
        return 100;
    return runner->pace_percent + SURGE_PERCENT * (2 * swing - SURGE_TICKS) / SURGE_TICKS;
}

void trail_run_to(const struct trail *trail, struct trail_runner *runner, int ticks)
{
    if (runner->offset == 0)
        take_step(trail, runner);
    for (; runner->ticks < ticks; runner->ticks++) {
        runner->scene.status.race_ticks += !status_has_finished(&runner->scene.status);
        for (runner->effort += pace_now(runner); runner->effort >= 100; runner->effort -= 100)
            take_step(trail, runner);
    }
}

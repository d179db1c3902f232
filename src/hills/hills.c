#include "hills/hills.h"

#include "base/memory.h"
#include "hills/judge.h"
#include "hills/pilot.h"
#include "hills/rules.h"
#include "hills/show.h"

#include <stdlib.h>

struct hills {
    struct game game;
    struct track track;
    struct hills_state state;
};

static void close_game(struct game *game)
{
    track_close(&((struct hills *)game)->track);
    free(game);
}

static struct game *open_game(const struct stage *course, struct game_setup setup,
                              struct error *error)
{
    struct hills *hills = memory_zeroed(1, sizeof *hills);
    if (!track_open(&hills->track, course, setup, error)) {
        close_game(&hills->game);
        return NULL;
    }
    hills->game = (struct game){.type = &hills_game,
                                .backdrop = {course, track_grid(&hills->track)},
                                .mountains = hills->track.mountains,
                                .mountain_count = course ? 0 : TRACK_MOUNTAINS};
    hills_start(&hills->state, &hills->track, setup);
    return &hills->game;
}

static void step(struct game *game, buttons_t buttons)
{
    struct hills *hills = (struct hills *)game;
    hills_step(&hills->state, &hills->track, buttons);
    track_reach(&hills->track, floor_int(hills->state.cart.parts[PART_CART].position.x));
}

static void show(const struct game *game, struct scene *scene)
{
    const struct hills *hills = (const struct hills *)game;
    hills_show(&hills->state, &hills->track, scene);
}

static buttons_t autopilot(struct game *game)
{
    const struct hills *hills = (const struct hills *)game;
    return hills_pilot(&hills->state, &hills->track, HILLS_PILOT_LIVELY);
}

static void place(struct game *game, struct point focus)
{
    struct hills *hills = (struct hills *)game;
    if (focus.x < hills->track.finish_x &&
        track_surface_below(&hills->track, focus) < game->backdrop.grid->height)
        hills_place(&hills->state, &hills->track, focus);
}

static void judge(const struct game *game, struct verdict *verdict)
{
    const struct hills *hills = (const struct hills *)game;
    struct hills_state start;
    hills_start(&start, &hills->track, (struct game_setup){.vehicle = hills->state.cart.vehicle});
    hills_judge(&start, &hills->track, verdict);
}

static int progress(const struct status *status, int stages_cleared)
{
    (void)stages_cleared;
    return status->distance_px / SCENE_PX_PER_METRE;
}

const struct game_type hills_game = {
    .kind = GAME_HILLS,
    .title = "Hills",
    .rules_version = 1,
    .buttons = {[ACTION_LEFT] = BUTTON_BRAKE,
                [ACTION_RIGHT] = BUTTON_GAS,
                [ACTION_GAS] = BUTTON_GAS,
                [ACTION_BRAKE] = BUTTON_BRAKE},
    .has_pedals = true,
    .has_vehicles = true,
    .waits_for_player = true,
    .progress = progress,
    .before_progress = "",
    .after_progress = " m",
    .open = open_game,
    .close = close_game,
    .step = step,
    .show = show,
    .autopilot = autopilot,
    .place = place,
    .judge = judge,
};

#include "hills/hills.h"

#include "base/memory.h"
#include "hills/judge.h"
#include "hills/pilot.h"
#include "hills/rules.h"
#include "hills/show.h"
#include "hills/steering.h"

#include <stdlib.h>

struct hills {
    struct game game;
    struct track *track; /* which copies share */
    struct hills_state state;
    struct hills_steering steering;
};

static void close_game(struct game *game)
{
    struct track *track = ((struct hills *)game)->track;
    track_close(track);
    free(track);
    free(game);
}

static struct game *open_game(const struct stage *course, struct game_setup setup,
                              struct error *error)
{
    struct hills *hills = memory_zeroed(1, sizeof *hills);
    hills->track = memory_zeroed(1, sizeof *hills->track);
    if (!track_open(hills->track, course, setup, error)) {
        close_game(&hills->game);
        return NULL;
    }
    hills->game = (struct game){.type = &hills_game,
                                .backdrop = {course, track_grid(hills->track)},
                                .mountains = hills->track->mountains,
                                .mountain_count = course ? 0 : TRACK_MOUNTAINS};
    hills_start(&hills->state, hills->track, setup);
    return &hills->game;
}

static buttons_t steer(struct game *game, const struct intent *intent)
{
    struct hills *hills = (struct hills *)game;
    buttons_t buttons = hills_steering_step(&hills->steering, &hills->state, intent);
    game->throttle = hills->steering.notch * SCENE_FULL / HILLS_THROTTLE_NOTCHES;
    game->pedal = hills->steering.needle;
    return buttons;
}

static bool is_decided(const struct game *game)
{
    return ((const struct hills *)game)->state.phase != PHASE_PLAYING;
}

static void step(struct game *game, buttons_t buttons)
{
    struct hills *hills = (struct hills *)game;
    hills_step(&hills->state, hills->track, buttons);
    if (!game->is_copy)
        track_reach(hills->track, floor_int(hills->state.cart.parts[PART_CART].position.x));
}

static void show(const struct game *game, struct scene *scene)
{
    const struct hills *hills = (const struct hills *)game;
    hills_show(&hills->state, hills->track, scene);
}

static buttons_t autopilot(struct game *game)
{
    const struct hills *hills = (const struct hills *)game;
    return hills_pilot(&hills->state, hills->track, HILLS_PILOT_LIVELY);
}

static void place(struct game *game, struct point focus)
{
    struct hills *hills = (struct hills *)game;
    if (focus.x < hills->track->finish_x &&
        track_surface_below(hills->track, focus) < game->backdrop.grid->height)
        hills_place(&hills->state, hills->track, focus);
}

static void judge(const struct game *game, struct verdict *verdict)
{
    const struct hills *hills = (const struct hills *)game;
    struct hills_state start;
    hills_start(&start, hills->track, (struct game_setup){.vehicle = hills->state.cart.vehicle});
    hills_judge(&start, hills->track, verdict);
}

static int progress(const struct status *status, int stages_cleared)
{
    (void)stages_cleared;
    return status->distance_px / SCENE_PX_PER_METRE;
}

/* Each starts with a land, and ends in the next. */
static const struct race_ground race_grounds[] = {
    {"meadow", 1, 0},
    {"dunes", 2, LAND_LENGTH_PX},
    {"pines", 3, 2 * LAND_LENGTH_PX},
    {"snow", 4, 3 * LAND_LENGTH_PX},
    {"moon", 5, 4 * LAND_LENGTH_PX},
    {"volcano", 6, 5 * LAND_LENGTH_PX},
};

const struct game_type hills_game = {
    .kind = GAME_HILLS,
    .title = "Hills",
    .rules_version = 2,
    .bytes = sizeof(struct hills),
    .actions =
        ACTION(LEFT) | ACTION(RIGHT) | ACTION(UP) | ACTION(DOWN) | ACTION(GAS) | ACTION(BRAKE),
    .has_pedals = true,
    .restarts_at_once = true,
    .has_vehicles = true,
    .waits_for_player = true,
    .race_grounds = race_grounds,
    .race_ground_count = COUNT_OF(race_grounds),
    .race_aim = "300 m, with the crate on board",
    .race_pace_percent = 118,
    .progress = progress,
    .before_progress = "",
    .after_progress = " m",
    .open = open_game,
    .close = close_game,
    .steer = steer,
    .step = step,
    .is_decided = is_decided,
    .show = show,
    .autopilot = autopilot,
    .place = place,
    .judge = judge,
};

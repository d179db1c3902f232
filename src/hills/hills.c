#include "hills/hills.h"

#include "base/memory.h"
#include "hills/pilot.h"
#include "hills/rules.h"
#include "hills/show.h"

#include <stdlib.h>

enum { STALLED_TICKS = 10 * TICKS_PER_SECOND };

/* The speeds at which `check` tries a course. A gap may need a fast one, a drop a slow one. */
static const double darings[] = {HILLS_PILOT_LIVELY, 4, 3, 8, 5, 2, 10, 7, 12, 15};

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
    hills->game = (struct game){&hills_rules,
                                {GAME_HILLS, course, track_grid(&hills->track)},
                                hills->track.mountains,
                                course ? 0 : TRACK_MOUNTAINS};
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

static struct hills_state drive_course(const struct hills *hills, double daring)
{
    struct hills_state state = hills->state;
    for (int stalled_ticks = 0; state.phase == PHASE_PLAYING && stalled_ticks < STALLED_TICKS;) {
        int furthest_x = state.furthest_x;
        hills_step(&state, &hills->track, hills_pilot(&state, &hills->track, daring));
        stalled_ticks = state.furthest_x > furthest_x ? 0 : stalled_ticks + 1;
    }
    return state;
}

static void judge(struct game *game, struct verdict *verdict)
{
    const struct hills *hills = (const struct hills *)game;
    struct hills_state best = hills->state;
    for (int i = 0; i < COUNT_OF(darings) && best.phase != PHASE_WINNING; i++) {
        struct hills_state state = drive_course(hills, darings[i]);
        if (state.phase == PHASE_WINNING || state.furthest_x >= best.furthest_x)
            best = state;
    }
    struct point end = hills_point(best.cart.parts[PART_CART].position);
    const char *fate = best.news == NEWS_CRATE_LOST ? "loses the crate"
                       : best.news == NEWS_NO_FUEL  ? "runs out of fuel"
                                                    : "is stuck";
    verdict->can_be_won = best.phase == PHASE_WINNING;
    if (verdict->can_be_won)
        snprintf(verdict->summary, sizeof verdict->summary, "goal reached in %.1f s",
                 (double)best.tick / TICKS_PER_SECOND);
    else
        snprintf(
            verdict->summary, sizeof verdict->summary,
            "at its best of %d speeds the autopilot %s at x=%d y=%d, short of the finish at x=%d",
            COUNT_OF(darings), fate, end.x, end.y, hills->track.finish_x);
}

const struct game_rules hills_rules = {open_game, close_game, step, show, autopilot, place, judge};

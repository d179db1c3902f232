#include "girders/girders.h"

#include "base/memory.h"
#include "girders/body.h"
#include "girders/lookout.h"
#include "girders/pilot/judge.h"
#include "girders/pilot/pilot.h"
#include "girders/rules.h"
#include "girders/show.h"
#include "girders/steering.h"
#include "girders/survey.h"

#include <stdlib.h>

struct girders {
    struct game game;

    struct layout layout;
    struct girders_state state;
    struct steering steering;
    struct girders_pilot pilot;
};

static struct game *open_game(const struct stage *stage, struct game_setup setup,
                              struct error *error)
{
    struct girders *girders = memory_zeroed(1, sizeof *girders);
    if (!survey_stage(&girders->layout, stage, error)) {
        free(girders);
        return NULL;
    }
    girders->game = (struct game){.type = &girders_game, .backdrop = {stage, &stage->grid}};
    if (girders->layout.falls_short)
        girders->game.notice =
            "The top is out of reach, so the goal is lower. See `tumbledown check`.";

    girders_start(&girders->state, &girders->layout, setup);
    return &girders->game;
}

static void close_game(struct game *game)
{
    girders_pilot_free(&((struct girders *)game)->pilot);
    free(game);
}

static buttons_t steer(struct game *game, const struct intent *intent)
{
    struct girders *girders = (struct girders *)game;
    return steering_step(&girders->steering, &girders->state, &girders->layout, intent);
}

static bool is_decided(const struct game *game)
{
    const struct girders *girders = (const struct girders *)game;
    return girders->state.phase != PHASE_PLAYING ||
           lookout_is_falling_to_death(&girders->state, &girders->layout);
}

static void step(struct game *game, buttons_t buttons)
{
    struct girders *girders = (struct girders *)game;
    girders_step(&girders->state, &girders->layout, buttons);
}

static void show(const struct game *game, struct scene *scene)
{
    const struct girders *girders = (const struct girders *)game;
    girders_show(&girders->state, &girders->layout, scene);
}

static buttons_t autopilot(struct game *game)
{
    struct girders *girders = (struct girders *)game;
    return girders_pilot_step(&girders->pilot, &girders->state, &girders->layout);
}

static void place(struct game *game, struct point focus)
{
    struct girders *girders = (struct girders *)game;
    struct ground ground = layout_ground(&girders->layout, girders->state.tick, 0);
    struct hero hero = hero_at((struct point){focus.x, focus.y + HERO_SIZE_PX / 2});
    bool stands = body_stands(&ground, hero.feet);
    int centre_x = 0;
    if (!stands && body_finds_ladder(&ground, hero.feet, -1, &centre_x) && centre_x == hero.feet.x)
        hero.mode = HERO_CLIMBING;
    if (hero.mode == HERO_CLIMBING || body_settle(&ground, &hero.feet)) {
        girders->state.hero = hero;
        girders->state.enemy_count = 0;
    }
}

static void judge(const struct game *game, struct verdict *verdict)
{
    girders_judge(&((const struct girders *)game)->layout, verdict);
}

static int progress(const struct status *status, int stages_cleared)
{
    (void)status;
    return stages_cleared + 1;
}

/* Stages that are climbed to a goal, and have no rivets. */
static const struct race_ground race_grounds[] = {
    {"first-shift", 1, 0}, {"bakery", 2, 0},    {"night-lift", 3, 0},
    {"dockside", 4, 0},    {"crossfire", 5, 0}, {"spring-tide", 6, 0},
};

const struct game_type girders_game = {
    .kind = GAME_GIRDERS,
    .title = "Girders",
    .rules_version = 2,
    .lives = GIRDERS_LIVES,
    .bytes = sizeof(struct girders),
    .actions = ACTION(LEFT) | ACTION(RIGHT) | ACTION(UP) | ACTION(DOWN) | ACTION(JUMP) |
               ACTION(JUMP_LEFT) | ACTION(JUMP_UP) | ACTION(JUMP_RIGHT),
    .race_grounds = race_grounds,
    .race_ground_count = COUNT_OF(race_grounds),
    .race_aim = "First up to the cat wins",
    .race_pace_percent = 80,
    .progress = progress,
    .before_progress = "stage ",
    .after_progress = "",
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

#include "girders/race.h"

#include <stdlib.h>

enum {
    FOOTHOLD_EVERY_TICKS = TICKS_PER_SECOND * 2 / 3,
    CLEARED_ACROSS_PX = 72,
    CLEARED_UP_PX = 48
};

void race_start(struct girders_state *state)
{
    state->race = (struct girders_race){true, 0, {state->hero.feet, state->hero.feet}, 0};
}

/* A lift or a belt is no place to be put back on. */
static bool is_firm(const struct grid *grid, struct point feet)
{
    for (int side = -1; side <= 1; side += 2) {
        enum material under = grid_at(grid, probe_foot_x(feet, side), feet.y);
        if (under != MATERIAL_GIRDER && under != MATERIAL_LADDER_TOP)
            return false;
    }
    return true;
}

void race_note_foothold(struct girders_state *state, const struct layout *layout)
{
    struct girders_race *race = &state->race;
    if (race->ticks - race->foothold_ticks < FOOTHOLD_EVERY_TICKS ||
        state->hero.mode != HERO_WALKING || !is_firm(&layout->stage->grid, state->hero.feet))
        return;
    race->footholds[1] = race->footholds[0];
    race->footholds[0] = state->hero.feet;
    race->foothold_ticks = race->ticks;
}

void race_go_on(struct girders_state *state)
{
    struct point feet = state->race.footholds[0] = state->race.footholds[1];
    int kept = 0;
    for (int i = 0; i < state->enemy_count; i++)
        if (abs(state->enemies[i].feet.x - feet.x) > CLEARED_ACROSS_PX ||
            abs(state->enemies[i].feet.y - feet.y) > CLEARED_UP_PX)
            state->enemies[kept++] = state->enemies[i];
    state->enemy_count = kept;
    state->hero = hero_at(feet);
    state->hammer_ticks = 0;
    state->tick -= state->phase_ticks; /* machines go on from where they stopped */
    state->effects = (struct effects){0};
}

int race_part_climbed(const struct girders_state *state, const struct layout *layout)
{
    const struct hero *hero = &state->hero;
    int y = hero->mode == HERO_JUMPING ? hero->take_off_y : hero->feet.y;
    int part = (layout->start.y - y) * SCENE_FULL / max_int(layout->start.y - layout->goal.y, 1);
    bool has_won = state->phase == PHASE_WINNING || state->phase == PHASE_WON;
    return has_won ? SCENE_FULL : clamp_int(part, 0, SCENE_FULL - 1);
}

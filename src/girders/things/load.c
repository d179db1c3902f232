/* Loads come out of hoppers and ride the belts. One that is left on a plain girder breaks up. */
#include "girders/body.h"
#include "girders/things/enemy.h"
#include "girders/things/machines.h"

enum {

    GAP_TICKS = 200, /* for each hopper */
    GAP_TICKS_PER_DIFFICULTY = 15,
    SPREAD_TICKS = 90,
    BREAK_UP_TICKS = 20,
    LIFE_TICKS = 20 * TICKS_PER_SECOND,
};

static void release(const struct turn *turn)
{
    int hoppers = max_int(enemy_spots(turn->layout, ENEMY_LOAD)->count, 1);
    int gap_ticks = GAP_TICKS - GAP_TICKS_PER_DIFFICULTY * girders_difficulty(turn->state);
    enemy_release(turn, ENEMY_LOAD, gap_ticks / hoppers, SPREAD_TICKS / hoppers);
}

static bool step(const struct turn *turn, struct enemy *load)
{
    const struct ground *ground = &turn->ground;
    int push = belt_push(ground, load->feet);
    /* A ladder's top interrupts a belt, and the load slides across it. */
    if (push == 0 && ground->belt_push_px != 0 &&
        probe_stands_on(ground, load->feet, MATERIAL_LADDER_TOP))
        push = load->direction;
    if (body_fall(ground, &load->feet) || (push != 0 && body_walk(ground, &load->feet, push)) ||
        load->age_ticks == ENEMY_WAIT_TICKS + 1)
        load->motion_ticks = 0;
    load->direction = push ? push : load->direction;
    if (load->motion_ticks < BREAK_UP_TICKS && load->age_ticks < LIFE_TICKS &&
        !probe_is_sunk(ground, load->feet))
        return true;
    effects_add(&turn->state->effects, turn->state->tick, SPRITE_DUST, load->feet, 0);
    return false;
}

const struct enemy_type load_type = {.source = SOURCE_HOPPER, .release = release, .step = step};

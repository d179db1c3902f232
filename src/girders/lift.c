#include "girders/lift.h"

void lift_set_time(struct ground *ground, int tick)
{
    ground->lift_travel_px = floor_modulo(tick, LIFT_PERIOD_TICKS) / LIFT_TICKS_PER_PX;
    ground->lifts_just_moved = tick % LIFT_TICKS_PER_PX == 0;
}

bool lift_carry(const struct ground *ground, struct point *feet)
{
    struct point raised = {feet->x, feet->y - 1};
    if (!ground->lifts_just_moved || (raised.y + ground->lift_travel_px) % LIFT_SPACING_PX != 0 ||
        !probe_stands_on(ground, raised, MATERIAL_SHAFT_UP))
        return true;
    *feet = raised;
    return !probe_is_sunk(ground, raised);
}

bool lift_is_under(const struct ground *ground, struct point feet)
{
    return probe_stands_on(ground, feet, MATERIAL_SHAFT_UP) ||
           probe_stands_on(ground, feet, MATERIAL_SHAFT_DOWN);
}

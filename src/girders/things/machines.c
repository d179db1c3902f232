#include "girders/things/machines.h"

enum { BELT_TICKS_PER_PX = 2 };

int belt_travel_px(int tick)
{
    int into = floor_modulo(tick, 2 * BELT_REVERSE_TICKS);
    return min_int(into, 2 * BELT_REVERSE_TICKS - into) / BELT_TICKS_PER_PX;
}

bool belt_is_about_to_reverse(int tick)
{
    return floor_modulo(tick, BELT_REVERSE_TICKS) >= BELT_REVERSE_TICKS - BELT_WARNING_TICKS;
}

int belt_push(const struct ground *ground, struct point feet)
{
    if (ground->belt_push_px == 0)
        return 0;
    return ground->belt_push_px * (probe_stands_on(ground, feet, MATERIAL_BELT_RIGHT) -
                                   probe_stands_on(ground, feet, MATERIAL_BELT_LEFT));
}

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

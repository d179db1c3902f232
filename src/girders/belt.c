#include "girders/belt.h"

enum { TICKS_PER_PX = 2 };

int belt_travel_px(int tick)
{
    int into = floor_modulo(tick, 2 * BELT_REVERSE_TICKS);
    return min_int(into, 2 * BELT_REVERSE_TICKS - into) / TICKS_PER_PX;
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

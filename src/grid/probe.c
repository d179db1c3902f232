#include "grid/probe.h"

static bool is_pulled(const struct ground *ground, int x, int y)
{
    for (int i = 0; i < MOST_RIVETS && ground->pulled_rivets >> i; i++)
        if (ground->pulled_rivets >> i & 1 && box_holds(ground->rivets[i], x, y))
            return true;
    return false;
}

bool probe_is_solid_now(const struct ground *ground, enum material material, int x, int y)
{
    switch (material) {
    case MATERIAL_SHAFT_UP:
        return floor_modulo(y + ground->lift_travel_px, LIFT_SPACING_PX) < LIFT_THICKNESS_PX;
    case MATERIAL_SHAFT_DOWN:
        return floor_modulo(y - ground->lift_travel_px, LIFT_SPACING_PX) < LIFT_THICKNESS_PX;
    case MATERIAL_RIVET:
        return !is_pulled(ground, x, y);
    default:
        return material >= MATERIAL_GIRDER;
    }
}

static bool foot_is_in(const struct ground *ground, struct point feet, int side)
{
    return probe_is_solid(ground, probe_foot_x(feet, side), feet.y - 1);
}

static bool foot_is_held(const struct ground *ground, struct point feet, int side)
{
    return probe_is_solid(ground, probe_foot_x(feet, side), feet.y);
}

/* The side on which the ground is higher is "up": it alone has a foot in it, or else on it. */
enum footing probe_footing(const struct ground *ground, struct point feet)
{
    bool left = foot_is_held(ground, feet, -1);
    bool right = foot_is_held(ground, feet, 1);
    if (!left && !right)
        return FOOTING_FLOATING;
    if (left && right) {
        left = foot_is_in(ground, feet, -1);
        right = foot_is_in(ground, feet, 1);
    }
    if (left == right)
        return FOOTING_ON_GROUND;
    return left ? FOOTING_LEFT_UP : FOOTING_RIGHT_UP;
}

bool probe_is_sunk(const struct ground *ground, struct point feet)
{
    return foot_is_in(ground, feet, -1) || foot_is_in(ground, feet, 1);
}

bool probe_is_on_top(const struct ground *ground, struct point feet)
{
    return (foot_is_held(ground, feet, -1) && !foot_is_in(ground, feet, -1)) ||
           (foot_is_held(ground, feet, 1) && !foot_is_in(ground, feet, 1));
}

bool probe_stands_on(const struct ground *ground, struct point feet, enum material material)
{
    for (int side = -1; side <= 1; side += 2)
        if (grid_at(ground->grid, probe_foot_x(feet, side), feet.y) == material &&
            foot_is_held(ground, feet, side))
            return true;
    return false;
}

bool probe_ladder(const struct grid *grid, int x, int row, int *centre_x)
{
    int left = x - PROBE_LADDER_REACH_PX;
    while (left < x && !grid_is_ladder(grid, left, row))
        left++;
    if (left == x)
        return false;
    int right = x + PROBE_LADDER_REACH_PX - 1;
    while (right >= x && !grid_is_ladder(grid, right, row))
        right--;
    if (right < x)
        return false;
    if (centre_x)
        *centre_x = (left + right + 1) / 2;
    return true;
}

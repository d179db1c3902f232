#include "girders/body.h"

enum {
    LADDER_SLOPE_PX = 2, /* one rail may end this much lower than the other, under a slope */
    LOST_BELOW_PX = 16,
    DOWNHILL_LOOK_PX = 48,
};

bool body_fits(const struct ground *ground, int x)
{
    struct point feet = {x, 0};
    return probe_foot_x(feet, -1) >= ground->grid->left &&
           probe_foot_x(feet, 1) < ground->grid->right;
}

bool body_stands(const struct ground *ground, struct point feet)
{
    return probe_is_on_top(ground, feet) && !probe_is_sunk(ground, feet);
}

/* Raises the body until both feet are clear. False, without moving, if that takes too much. */
static bool lift_out(const struct ground *ground, struct point *feet, int most_px)
{
    for (struct point at = *feet; feet->y - at.y <= most_px; at.y--)
        if (!probe_is_sunk(ground, at)) {
            *feet = at;
            return true;
        }
    return false;
}

bool body_follow_down(const struct ground *ground, struct point *feet)
{
    if (probe_footing(ground, *feet) != FOOTING_FLOATING)
        return true;
    if (!probe_is_on_top(ground, (struct point){feet->x, feet->y + BODY_CLIMBABLE_PX}))
        return false;
    feet->y += BODY_CLIMBABLE_PX;
    return true;
}

bool body_walk(const struct ground *ground, struct point *feet, int direction)
{
    struct point next = {feet->x + direction, feet->y};
    if (!body_fits(ground, next.x) || !lift_out(ground, &next, BODY_CLIMBABLE_PX))
        return false;
    body_follow_down(ground, &next);
    *feet = next;
    return true;
}

bool body_fall(const struct ground *ground, struct point *feet)
{
    if (probe_is_on_top(ground, *feet))
        return false;
    feet->y++;
    return true;
}

bool body_settle(const struct ground *ground, struct point *feet)
{
    feet->x = clamp_int(feet->x, PROBE_BODY_PX / 2, ground->grid->right - PROBE_BODY_PX / 2);
    lift_out(ground, feet, ground->grid->height);
    while (!body_is_lost(ground, *feet))
        if (!body_fall(ground, feet))
            return true;
    return false;
}

bool body_finds_ladder(const struct ground *ground, struct point feet, int direction, int *centre_x)
{
    if (direction < 0)
        return probe_ladder(ground->grid, feet.x, feet.y - 1, centre_x);
    for (int row = feet.y; row <= feet.y + LADDER_SLOPE_PX; row++)
        if (probe_ladder(ground->grid, feet.x, row, centre_x))
            return true;
    return false;
}

static enum climb climb_up(const struct ground *ground, struct point *feet)
{
    struct point next = {feet->x, feet->y - 1};
    bool goes_on = body_finds_ladder(ground, next, -1, NULL);
    if (!goes_on && !(lift_out(ground, &next, LADDER_SLOPE_PX) && probe_is_on_top(ground, next)))
        return CLIMB_STOPPED;
    *feet = next;
    return goes_on ? CLIMB_MOVED : CLIMB_ARRIVED;
}

static enum climb climb_down(const struct ground *ground, struct point *feet)
{
    if (body_finds_ladder(ground, *feet, 1, NULL))
        feet->y++;
    else if (!probe_is_on_top(ground, *feet))
        return CLIMB_STOPPED;
    return body_stands(ground, *feet) ? CLIMB_ARRIVED : CLIMB_MOVED;
}

enum climb body_climb(const struct ground *ground, struct point *feet, int direction)
{
    return direction < 0 ? climb_up(ground, feet) : climb_down(ground, feet);
}

/* +1 if the ground first changes by going down, -1 by going up, or 0. */
static int first_change(const struct ground *ground, struct point feet, int direction)
{
    struct point at = feet;
    for (int i = 0; i < DOWNHILL_LOOK_PX && at.y == feet.y; i++)
        if (!body_walk(ground, &at, direction) || !probe_is_on_top(ground, at))
            break;
    return sign_int(at.y - feet.y);
}

int body_downhill(const struct ground *ground, struct point feet)
{
    int lean = first_change(ground, feet, 1) - first_change(ground, feet, -1);
    if (lean != 0)
        return sign_int(lean);
    return feet.x < ground->grid->right / 2 ? 1 : -1;
}

bool body_is_lost(const struct ground *ground, struct point feet)
{
    return feet.y > ground->grid->height + LOST_BELOW_PX;
}

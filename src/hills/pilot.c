#include "hills/pilot.h"

enum {
    ROCK_FROM_PX = 40,
    ROCK_LOOK_TICKS = 14,
    ROCK_STEP_PX = 10,
    LEVEL_AFTER_TICKS = 5,
    LANDING_TICKS = 12
};

static const double ROCK_CAUTION = 0.7, BRAKE_OVER_SPEED = 1.2, LEVEL_ENOUGH = 0.12;

static bool sees_rock(const struct track *track, const struct cart *cart)
{
    const struct rigid *body = &cart->parts[PART_CART];
    struct point at = hills_point(body->position);
    int last_x =
        at.x + cart_vehicle(cart)->length_px + round_int(body->velocity.x * ROCK_LOOK_TICKS);
    for (at.x += ROCK_FROM_PX; at.x <= last_x; at.x += ROCK_STEP_PX)
        if (grid_at(track_grid(track), at.x, track_surface_below(track, at)) == MATERIAL_ROCK)
            return true;
    return false;
}

static buttons_t level_out(const struct rigid *body)
{
    double nose_down = body->rotation.sine + body->spin * LANDING_TICKS;
    if (fabs(nose_down) < LEVEL_ENOUGH)
        return 0;
    return nose_down > 0 ? BUTTON_GAS : BUTTON_BRAKE;
}

buttons_t hills_pilot(const struct hills_state *state, const struct track *track, double daring)
{
    const struct rigid *body = &state->cart.parts[PART_CART];
    if (state->stunts.air_ticks >= LEVEL_AFTER_TICKS)
        return level_out(body);
    double speed = sees_rock(track, &state->cart) ? daring * ROCK_CAUTION : daring;
    if (body->velocity.x < speed)
        return BUTTON_GAS;
    return body->velocity.x > speed + BRAKE_OVER_SPEED ? BUTTON_BRAKE : 0;
}

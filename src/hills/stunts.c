#include "hills/stunts.h"

enum {
    NEWS_TICKS = 80,
    AIR_POINTS_PER_TICK = 6,
    FLIP_POINTS = 2000,
    WHEELIE_TICKS = 36,
    WHEELIE_POINTS_PER_TICK = 5,
    CATCH_TICKS = 30,
    CATCH_POINTS_PER_TICK = 10,
    DUST_AFTER_TICKS = 12,
};

static const double FLIP_RADIANS = 1.6 * MATHS_PI, WHEELIE_SPEED = 1;

void stunts_award(struct hills_state *state, enum news news, int points)
{
    state->points += points;
    state->news = news;
    state->news_points = points;
    state->news_ticks = NEWS_TICKS;
}

static void follow_flight(struct hills_state *state)
{
    struct stunts *stunts = &state->stunts;
    const struct cart *cart = &state->cart;
    if (cart_is_airborne(cart)) {
        stunts->air_ticks++;
        stunts->air_turn += cart->parts[PART_CART].spin;
        return;
    }
    int points = stunts->air_ticks * AIR_POINTS_PER_TICK;
    int flips = (int)(fabs(stunts->air_turn) / FLIP_RADIANS);
    bool upright = cart->parts[PART_CART].rotation.cosine > 0;
    if (upright && stunts->air_ticks >= HILLS_FLYING_TICKS)
        stunts_award(state, flips ? NEWS_FLIP : NEWS_AIR_TIME, points + flips * FLIP_POINTS);
    if (stunts->air_ticks >= DUST_AFTER_TICKS) {
        struct point wheel = hills_point(
            cart->parts[cart->touches.wheel_on_ground[0] ? PART_REAR_WHEEL : PART_FRONT_WHEEL]
                .position);
        effects_add(&state->effects, state->tick, SPRITE_DUST,
                    (struct point){wheel.x, wheel.y + cart_vehicle(cart)->wheel_radius_px}, 0);
    }
    stunts->air_ticks = 0;
    stunts->air_turn = 0;
}

static void follow_wheelie(struct hills_state *state)
{
    const struct cart *cart = &state->cart;
    int *ticks = &state->stunts.wheelie_ticks;
    if (!cart->touches.wheel_on_ground[1]) {
        *ticks +=
            cart->touches.wheel_on_ground[0] && cart->parts[PART_CART].velocity.x > WHEELIE_SPEED;
        return;
    }
    if (*ticks >= WHEELIE_TICKS)
        stunts_award(state, NEWS_WHEELIE, *ticks * WHEELIE_POINTS_PER_TICK);
    *ticks = 0;
}

/* The crate is loose once it has cleared the walls, and caught when it is back between them. */
static void follow_crate(struct hills_state *state)
{
    const struct cart *cart = &state->cart;
    int *ticks = &state->stunts.crate_air_ticks;
    struct vector local = rigid_to_local(&cart->parts[PART_CART], cart->parts[PART_CRATE].position);
    bool is_inside = fabs(local.x) < cart_vehicle(cart)->length_px / 2.0 && local.y < 0 &&
                     local.y > -cart_vehicle(cart)->crate_px;
    if (!is_inside || !cart->touches.crate_on_cart) {
        *ticks += !is_inside;
        return;
    }
    if (*ticks >= CATCH_TICKS)
        stunts_award(state, NEWS_CATCH, *ticks * CATCH_POINTS_PER_TICK);
    *ticks = 0;
}

void stunts_step(struct hills_state *state)
{
    if (state->news_ticks > 0 && --state->news_ticks == 0) {
        state->news = NEWS_NONE;
        state->news_points = 0;
    }
    follow_wheelie(state);
    follow_flight(state);
    follow_crate(state);
}

#include "hills/rules.h"

#include "hills/physics.h"
#include "hills/stunts.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SETTLE_TICKS = 60,
    LOSING_TICKS = 45,
    WINNING_TICKS = 90,
    STUCK_TICKS = 2 * TICKS_PER_SECOND, /* after which it warns, and counts down */
    WEDGE_TICKS = STUCK_TICKS + 5 * TICKS_PER_SECOND,
    WEDGE_PX = 30,
    COAST_TICKS = 5 * TICKS_PER_SECOND,
    POINTS_PER_METRE = 10,
    COIN_POINTS = 100,
    COIN_REACH_PX = 34,
    CAN_REACH_PX = 110,
    ITEM_NEAR_PX = 160,
    PACE_POINTS = 60, /* at a checkpoint, times the square of the average speed since the last */
    FALLEN_PX = 100,
    PLACING_STEP_PX = 5,
    /* Where a racer goes on from. One who was wedged has lost time enough, and is lifted past. */
    PUT_BACK_PX = 300,
    LIFTED_ON_PX = 150,
    LEVEL_GROUND_WITHIN_PX = 240,
    LEVEL_STEP_PX = 20,
};

static const double ON_ITS_SIDE_COSINE = 0.3, STOPPED_SPEED = 0.2;

static const double ZOOM_TOP_SPEED = 15, ZOOM_SPEED_SCALE = 25;
static const double ZOOM_EASING = 0.05; /* 95 % of the way in a second */

void hills_place(struct hills_state *state, const struct track *track, struct point above)
{
    int ground_y = track_grid(track)->height;
    int half_px = cart_vehicle(&state->cart)->length_px / 2;
    for (int x = -half_px; x <= half_px; x += PLACING_STEP_PX)
        ground_y =
            min_int(ground_y, track_surface_below(track, (struct point){above.x + x, above.y}));
    state->cart = cart_at(state->cart.vehicle, (struct vector){above.x, ground_y});
    state->furthest_x = above.x;
    state->wedge_x = above.x;
    for (int i = 0; i < SETTLE_TICKS; i++)
        physics_step(&state->cart, track_grid(track), track_handling(track, above.x), 0);
}

void hills_start(struct hills_state *state, const struct track *track, struct game_setup setup)
{
    int start_px = track->start.x - track->zero_x;
    *state = (struct hills_state){
        .cart.vehicle = setup.vehicle,
        .zoom = 1,
        .fuel_ticks = HILLS_TANK_TICKS,
        .checkpoint_px = start_px,
        .points = setup.score - start_px / SCENE_PX_PER_METRE * POINTS_PER_METRE,
    };
    hills_place(state, track, track->start);
}

int hills_distance_px(const struct hills_state *state, const struct track *track)
{
    return state->furthest_x - track->zero_x;
}

int hills_seconds_to_wedged(const struct hills_state *state)
{
    bool is_stuck = state->phase == PHASE_PLAYING && state->wedge_ticks >= STUCK_TICKS;
    return is_stuck ? (WEDGE_TICKS - state->wedge_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND
                    : 0;
}

int hills_score(const struct hills_state *state, const struct track *track)
{
    return state->points + hills_distance_px(state, track) / SCENE_PX_PER_METRE * POINTS_PER_METRE;
}

static bool is_within(const struct cart *cart, struct point place, double reach_px)
{
    const struct rigid *body = &cart->parts[PART_CART];
    struct vector at = {place.x, place.y};
    struct vector local = rigid_to_local(body, at);
    local.x = max_real(fabs(local.x) - cart_vehicle(cart)->length_px / 2.0, 0);
    return vector_length(local) < reach_px ||
           vector_length(vector_subtract(at, cart->parts[PART_CRATE].position)) < reach_px;
}

static void take_item(struct hills_state *state, struct item item, int number)
{
    state->taken[number % HILLS_TAKEN_BITS / 8] |= (uint8_t)(1 << number % 8);
    effects_add(&state->effects, state->tick, SPRITE_SPARKLE, item.place,
                item.kind == SPRITE_COIN ? COIN_POINTS : 0);
    if (item.kind == SPRITE_COIN) {
        state->points += COIN_POINTS;
    } else {
        state->fuel_ticks = HILLS_TANK_TICKS;
        state->dry_ticks = 0;
    }
}

_Static_assert((int)HILLS_TAKEN_BITS >= STAGE_MOST_MARKERS,
               "each item of a course has a bit of its own");

static void collect(struct hills_state *state, const struct track *track)
{
    const struct items *items = &track->items;
    int x = floor_int(state->cart.parts[PART_CART].position.x);
    for (int i = 0; i < items->count; i++) {
        struct item item = items->list[i];
        if (abs(item.place.x - x) > ITEM_NEAR_PX)
            continue;
        /* In endless hills the bits are a ring: passing an item frees those half a turn away. */
        int number = items->dropped + i;
        if (!track->course)
            state->taken[(number + HILLS_TAKEN_BITS / 2) % HILLS_TAKEN_BITS / 8] = 0;
        if (!hills_is_taken(state, number) &&
            is_within(&state->cart, item.place,
                      item.kind == SPRITE_COIN ? COIN_REACH_PX : CAN_REACH_PX))
            take_item(state, item, number);
    }
}

static void pass_checkpoint(struct hills_state *state, enum news news, int length_px)
{
    double speed = (double)length_px / max_int(state->driving_ticks - state->checkpoint_tick, 1);
    stunts_award(state, news, round_int(PACE_POINTS * speed * speed / 10) * 10);
    state->checkpoint_px += length_px;
    state->checkpoint_tick = state->driving_ticks;
}

/* Wedged: no headway for a while, though the player is trying or the cart is off its wheels. */
static bool is_wedged(struct hills_state *state, buttons_t buttons)
{
    const struct rigid *body = &state->cart.parts[PART_CART];
    if (fabs(body->position.x - state->wedge_x) > WEDGE_PX) {
        state->wedge_x = body->position.x;
        state->wedge_ticks = 0;
    }
    state->wedge_ticks += buttons_across(buttons) > 0 || cart_is_airborne(&state->cart) ||
                          body->rotation.cosine < ON_ITS_SIDE_COSINE;
    return state->wedge_ticks >= WEDGE_TICKS;
}

static enum news find_loss(struct hills_state *state, const struct track *track, buttons_t buttons)
{
    const struct cart *cart = &state->cart;
    if (cart->touches.crate_on_ground ||
        cart->parts[PART_CRATE].position.y > track_grid(track)->height + FALLEN_PX)
        return NEWS_CRATE_LOST;
    if (state->dry_ticks > COAST_TICKS ||
        (state->dry_ticks > TICKS_PER_SECOND && cart->parts[PART_CART].velocity.x < STOPPED_SPEED))
        return NEWS_NO_FUEL;
    return is_wedged(state, buttons) ? NEWS_WEDGED : NEWS_NONE;
}

static void play(struct hills_state *state, const struct track *track, buttons_t buttons)
{
    struct point crate = hills_point(state->cart.parts[PART_CRATE].position);
    state->driving_ticks += state->driving_ticks > 0 || buttons != 0;
    state->dry_ticks += state->fuel_ticks == 0;
    state->fuel_ticks -= track->needs_fuel && state->driving_ticks > 0 && state->fuel_ticks > 0;
    state->furthest_x = max_int(state->furthest_x, crate.x);
    stunts_step(state);
    if (!track->is_race)
        collect(state, track);
    enum news loss = find_loss(state, track, buttons);
    if (loss != NEWS_NONE) {
        stunts_award(state, loss, 0);
        state->phase = PHASE_LOSING;
        if (loss == NEWS_CRATE_LOST)
            effects_add(&state->effects, state->tick, SPRITE_SPLINTERS, crate, 0);
    } else if (crate.x >= track->finish_x) {
        pass_checkpoint(state, NEWS_CLEARED,
                        hills_distance_px(state, track) - state->checkpoint_px);
        effects_add(&state->effects, state->tick, SPRITE_CONFETTI, crate, 0);
        state->phase = PHASE_WINNING;
    } else if (hills_distance_px(state, track) >= state->checkpoint_px + HILLS_CHECKPOINT_PX) {
        pass_checkpoint(state, NEWS_CHECKPOINT, HILLS_CHECKPOINT_PX);
    }
}

static void drive(struct hills_state *state, const struct track *track, buttons_t buttons)
{
    struct cart *cart = &state->cart;
    const struct rigid *body = &cart->parts[PART_CART];
    const struct grid *grid = track_grid(track);
    if (state->phase != PHASE_PLAYING)
        buttons = body->velocity.x > 1 && !cart_is_airborne(cart) ? BUTTON_BRAKE : 0;
    else if (state->fuel_ticks == 0)
        buttons &= BUTTON_BRAKE;
    physics_step(cart, grid, track_handling(track, floor_int(body->position.x)), buttons);
    cart_keep_within(
        cart,
        max_int(state->furthest_x - HILLS_REVERSE_PX, grid->left + cart_vehicle(cart)->length_px),
        -1);
    cart_keep_within(cart, grid->right - cart_vehicle(cart)->length_px / 2.0, 1);
    double speed = min_real(vector_length(body->velocity), ZOOM_TOP_SPEED);
    state->zoom += (1 - speed / ZOOM_SPEED_SCALE - state->zoom) * ZOOM_EASING;
}

static int unevenness_px(const struct track *track, int x, int half_px)
{
    int highest = INT_MAX;
    int lowest = 0;
    for (int at = x - half_px; at <= x + half_px; at += PLACING_STEP_PX) {
        int y = track_surface_below(track, (struct point){at, 0});
        highest = min_int(highest, y);
        lowest = max_int(lowest, y);
    }
    return lowest - highest;
}

static void go_on_racing(struct hills_state *state, const struct track *track)
{
    int half_px = cart_vehicle(&state->cart)->length_px * 3 / 4;
    int from_x = state->news == NEWS_WEDGED
                     ? floor_int(state->cart.parts[PART_CART].position.x) + LIFTED_ON_PX
                     : max_int(state->furthest_x - PUT_BACK_PX, state->put_back_x + LEVEL_STEP_PX);
    int best_x = from_x;
    for (int x = from_x; x <= from_x + LEVEL_GROUND_WITHIN_PX; x += LEVEL_STEP_PX)
        if (unevenness_px(track, x, half_px) < unevenness_px(track, best_x, half_px))
            best_x = x;
    hills_place(state, track, (struct point){state->put_back_x = best_x, 0});
    state->stunts = (struct stunts){0};
    state->phase = PHASE_PLAYING;
    state->news = NEWS_NONE;
    state->phase_ticks = state->wedge_ticks = 0;
}

static void end_phase(struct hills_state *state, const struct track *track)
{
    if (state->phase == PHASE_LOSING && track->is_race)
        go_on_racing(state, track);
    else
        state->phase = state->phase == PHASE_LOSING ? PHASE_LOST : PHASE_WON;
}

void hills_step(struct hills_state *state, const struct track *track, buttons_t buttons)
{
    if (state->phase == PHASE_LOST || state->phase == PHASE_WON)
        return;
    state->tick++;
    state->race_ticks += track->is_race && state->phase != PHASE_WINNING;
    drive(state, track, buttons);
    if (state->phase == PHASE_PLAYING)
        play(state, track, buttons);
    else if (++state->phase_ticks == (state->phase == PHASE_LOSING ? LOSING_TICKS : WINNING_TICKS))
        end_phase(state, track);
}

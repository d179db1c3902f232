#include "hills/steering.h"

enum {
    GAS = ACTION(RIGHT) | ACTION(GAS),
    BRAKE = ACTION(LEFT) | ACTION(BRAKE),
    TAP_TICKS = 6, /* so ten taps a second are full gas, which is where taps pass for repeats */
    MOST_PUSH_TICKS = 2 * TAP_TICKS,
    BRAKED_TICKS = 36, /* bridges the silence before a held brake's repeats */
    FIRST_NOTCH_TICKS = 24,
    NEXT_NOTCH_TICKS = 9,
    NEEDLE_TICKS = 12,
};

/* The engine pulls until the cart goes this fast, in px a tick. */
static const double notch_speeds[HILLS_THROTTLE_NOTCHES + 1] = {0, 1.5, 3, 4, 5, 6, 7.5, 9, 12};

static int pedal_of(actions_t actions)
{
    return !!(actions & GAS) - !!(actions & BRAKE);
}

static int notches_of(actions_t actions)
{
    return !!(actions & ACTION(UP)) - !!(actions & ACTION(DOWN));
}

static void move_notch(struct hills_steering *steering, const struct intent *intent, actions_t held)
{
    int change = notches_of(intent->pressed);
    if (change != 0) { /* a plain terminal's key waits for its repeats anyway */
        steering->notch_ticks = intent->has_releases ? FIRST_NOTCH_TICKS : NEXT_NOTCH_TICKS;
    } else if (notches_of(held) != 0 && --steering->notch_ticks <= 0) {
        change = notches_of(held);
        steering->notch_ticks = NEXT_NOTCH_TICKS;
    }
    steering->notch = clamp_int(steering->notch + change, 0, HILLS_THROTTLE_NOTCHES);
}

static int push_pedal(struct hills_steering *steering, const struct intent *intent, actions_t held)
{
    int tap = pedal_of(intent->pressed & intent->latest);
    if (tap * steering->push_ticks < 0 || intent->lets_go || intent->has_releases)
        steering->push_ticks = 0;
    steering->push_ticks =
        clamp_int(steering->push_ticks + tap * TAP_TICKS, -MOST_PUSH_TICKS, MOST_PUSH_TICKS);
    int pushed = sign_int(steering->push_ticks);
    steering->push_ticks -= pushed;
    int pedal = pedal_of(held | intent->pressed);
    return pedal != 0 ? pedal : pushed;
}

buttons_t hills_steering_step(struct hills_steering *steering, const struct hills_state *state,
                              const struct intent *intent)
{
    actions_t held = intent->down | (intent->is_held ? intent->latest : 0);
    move_notch(steering, intent, held);
    int pedal = push_pedal(steering, intent, held);
    steering->needle += ((pedal > 0) * SCENE_FULL - steering->needle) / NEEDLE_TICKS;
    steering->braked_ticks = pedal < 0 ? BRAKED_TICKS : max_int(steering->braked_ticks - 1, 0);
    if (pedal != 0)
        return pedal > 0 ? BUTTON_GAS : BUTTON_BRAKE;
    /* In the air, gas would lift the nose. */
    bool pulls = steering->notch > 0 && steering->braked_ticks == 0 &&
                 !cart_is_airborne(&state->cart) &&
                 state->cart.parts[PART_CART].velocity.x < notch_speeds[steering->notch];
    return pulls ? BUTTON_GAS : 0;
}

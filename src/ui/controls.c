#include "ui/controls.h"

#include "game/scene.h"

#include <string.h>

/* A lone press fades by this each tick, and so adds up to about seven ticks of full gas. */
static const double PUSH_FADE = 0.86;

enum { ACROSS = BUTTON_LEFT | BUTTON_RIGHT, UPRIGHT = BUTTON_UP | BUTTON_DOWN };

static buttons_t buttons_for(const struct game_type *game, actions_t actions)
{
    buttons_t buttons = 0;
    for (int action = 0; game && action < ACTION_COUNT; action++)
        buttons |= actions & ACTION_BIT(action) ? game->buttons[action] : 0;
    return buttons;
}

/* Key 0 is both mouse buttons. */
static void release(struct controls *controls, uint32_t key)
{
    int kept = 0;
    for (int i = 0; i < controls->held_count; i++) {
        uint32_t held = controls->held[i].key;
        if (key ? held != key : held != SPECIAL_MOUSE_LEFT && held != SPECIAL_MOUSE_RIGHT)
            controls->held[kept++] = controls->held[i];
    }
    controls->held_count = kept;
}

/* A repeat can come with no press before it. */
static void press(struct controls *controls, uint32_t key, buttons_t buttons)
{
    release(controls, key);
    if (controls->held_count == CONTROLS_MOST_HELD)
        release(controls, controls->held[0].key);
    controls->held[controls->held_count++] =
        (struct held_key){key, (buttons_t)(buttons & ~BUTTON_JUMP)};
}

static void guess(struct controls *controls, uint32_t key, buttons_t buttons, micros_t now)
{
    bool is_moving = controls->is_latched || now < repeats_held_until(&controls->repeats);
    repeats_see(&controls->repeats, key, now);
    controls->is_latched = buttons == BUTTON_JUMP && is_moving && controls->guessed & ACROSS;
    if (!controls->is_latched)
        controls->guessed = (buttons_t)(buttons & ~BUTTON_JUMP);
    controls->push = 1;
}

void controls_event(struct controls *controls, const struct game_type *game, struct event event,
                    actions_t actions, micros_t now)
{
    buttons_t buttons = buttons_for(game, actions);
    if (event.kind == EVENT_RELEASE) {
        release(controls, event.key);
    } else if (buttons) {
        controls->tapped = (buttons_t)((controls->tapped & BUTTON_JUMP) | buttons |
                                       (buttons == BUTTON_JUMP ? controls->tapped : 0));
        if (event.kind == EVENT_KEY)
            guess(controls, event.key, buttons, now);
        else
            press(controls, event.key, buttons);
    }
}

/* Of two opposite buttons, the later wins. */
static buttons_t overrule(buttons_t earlier, buttons_t later)
{
    int beaten = (later & ACROSS ? ACROSS : 0) | (later & UPRIGHT ? UPRIGHT : 0);
    return (buttons_t)((earlier & ~beaten) | later);
}

/* A pedal that is partly down is down in that part of the ticks. */
static buttons_t feather(struct controls *controls, bool is_held)
{
    if (!is_held)
        controls->push = 0;
    controls->owed += controls->push;
    bool is_down = controls->owed >= 0.5;
    controls->owed -= is_down;
    if (!repeats_are_running(&controls->repeats))
        controls->push *= PUSH_FADE;
    return is_down ? controls->guessed : 0;
}

buttons_t controls_buttons(struct controls *controls, const struct game_type *game, micros_t now)
{
    bool is_held = controls->is_latched || now < repeats_held_until(&controls->repeats);
    buttons_t real = 0;
    for (int i = 0; i < controls->held_count; i++)
        real = overrule(real, controls->held[i].buttons);
    double gas = real & BUTTON_GAS                           ? 1
                 : is_held && controls->guessed & BUTTON_GAS ? controls->push
                                                             : 0;
    controls->throttle = round_int(gas * SCENE_FULL);
    buttons_t guessed = game->has_pedals ? feather(controls, is_held)
                        : is_held        ? controls->guessed
                                         : 0;
    buttons_t buttons = overrule(overrule(guessed, controls->tapped), real);
    controls->tapped = 0;
    return buttons;
}

void controls_let_go(struct controls *controls, bool everything)
{
    controls->guessed = controls->tapped = 0;
    controls->is_latched = false;
    controls->throttle = 0;
    if (everything)
        controls->held_count = 0;
}

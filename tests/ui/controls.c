#include "ui/controls.h"
#include "base/random.h"
#include "run/games.h"
#include "support/check.h"

SUITE(controls);

static struct controls controls;
static const struct game_type *game = &girders_game;
static int now_ms;

static void send(enum event_kind kind, uint32_t key)
{
    struct bindings bindings = bindings_default();
    struct event event = {kind, key, 0, 0};
    controls_event(&controls, game, event, bindings_actions(&bindings, event),
                   MILLISECONDS(now_ms));
}

/* Lets time pass, and returns the milliseconds for which the button was down. */
static int down_ms(buttons_t button, int ms)
{
    int down = 0;
    for (int end = now_ms + ms; now_ms < end;)
        if (++now_ms % 16 == 0)
            down += controls_buttons(&controls, game, MILLISECONDS(now_ms)) & button ? 16 : 0;
    return down;
}

/* Returns the milliseconds for which the button was up while the key was held. */
static int hold(uint32_t key, buttons_t button, int delay_ms, int period_ms, int bunch)
{
    int start = now_ms = now_ms / 16 * 16;
    send(EVENT_KEY, key);
    int down = down_ms(button, delay_ms);
    for (int i = 0; i < 48; i += bunch) {
        down += i ? down_ms(button, period_ms * bunch) : 0;
        for (int j = 0; j < bunch; j++)
            send(EVENT_KEY, key);
    }
    return (now_ms - start) / 16 * 16 - down;
}

Test(controls, a_held_key_never_stutters_and_stops_within_150_ms_on_any_keyboard)
{
    for (int delay_ms = 250; delay_ms <= 660; delay_ms += 41)
        for (int period_ms = 30; period_ms <= 90; period_ms += 20) {
            controls = (struct controls){0};
            for (int again = 0; again < 3; again++) {
                assert_is(
                    hold(SPECIAL_RIGHT, BUTTON_RIGHT, delay_ms, period_ms, period_ms == 30 ? 3 : 1),
                    0);
                assert_within(down_ms(BUTTON_RIGHT, 2000), 0, 150 - 16);
            }
        }
}

Test(controls, a_lone_press_bridges_no_more_than_the_delay_that_was_learnt)
{
    hold('d', BUTTON_RIGHT, 250, 30, 1);
    down_ms(0, 2000);
    send(EVENT_KEY, 'd');
    assert_within(down_ms(BUTTON_RIGHT, 2000), 250, 330);
}

Test(controls, a_jump_keeps_the_run_going_until_down)
{
    hold(SPECIAL_RIGHT, BUTTON_RIGHT, 500, 30, 1);
    send(EVENT_KEY, ' ');
    assert_is(controls_buttons(&controls, game, MILLISECONDS(now_ms)), BUTTON_RIGHT | BUTTON_JUMP);
    assert_is(down_ms(BUTTON_RIGHT, 3200), 3200);
    send(EVENT_KEY, ' ');
    assert_is(down_ms(BUTTON_RIGHT, 3200), 3200);
    send(EVENT_KEY, SPECIAL_DOWN);
    assert_is(down_ms(BUTTON_RIGHT, 1000), 0);
    send(EVENT_KEY, ' ');
    assert_is(controls_buttons(&controls, game, MILLISECONDS(now_ms)), BUTTON_JUMP);
}

Test(controls, taps_feather_the_gas_and_the_gauge_shows_it)
{
    game = &hills_game;
    send(EVENT_KEY, ' ');
    assert_is(down_ms(BUTTON_GAS, 16), 16);
    assert_is(controls.throttle, SCENE_FULL);
    assert_within(down_ms(BUTTON_GAS, 2000), 64, 128);
    assert_is(controls.throttle, 0);
    int down = 0;
    for (int tap = 0; tap < 10; tap++) {
        send(EVENT_KEY, ' ');
        down += down_ms(BUTTON_GAS, 240);
    }
    assert_within(down, 800, 1200);
    down_ms(0, 2000);
    assert_within(hold(' ', BUTTON_GAS, 400, 30, 1), 200, 320);
}

Test(controls, real_releases_are_obeyed_and_the_later_of_two_keys_wins)
{
    send(EVENT_PRESS, SPECIAL_RIGHT);
    assert_is(down_ms(BUTTON_RIGHT, 3200), 3200);
    send(EVENT_REPEAT, 'a');
    assert_is(down_ms(BUTTON_RIGHT, 160), 0);
    send(EVENT_RELEASE, 'a');
    assert_is(down_ms(BUTTON_RIGHT, 160), 160);
    send(EVENT_RELEASE, SPECIAL_RIGHT);
    send(EVENT_PRESS, SPECIAL_UP);
    send(EVENT_RELEASE, SPECIAL_UP);
    assert_is(down_ms(BUTTON_UP | BUTTON_RIGHT, 160), 16);
    game = &hills_game;
    send(EVENT_PRESS, SPECIAL_MOUSE_LEFT);
    assert_is(down_ms(BUTTON_GAS, 1600), 1600);
    controls_let_go(&controls, true);
    assert_is(down_ms(BUTTON_GAS, 160), 0);
}

Test(controls, a_bound_key_loses_its_old_meaning)
{
    struct bindings bindings = bindings_default();
    struct error error;
    cr_assert(bindings_add(&bindings, "Jump=W", &error) &&
              bindings_add(&bindings, "gas=enter", &error));
    assert_is(bindings_actions(&bindings, (struct event){EVENT_KEY, U'ц', 'w', U'ц'}),
              ACTION_BIT(ACTION_JUMP));
    assert_is(bindings_actions(&bindings, (struct event){.key = SPECIAL_ENTER}),
              ACTION_BIT(ACTION_GAS));
    assert_is(bindings_actions(&bindings, (struct event){.key = SPECIAL_UP}),
              ACTION_BIT(ACTION_UP));
    struct key_names names = bindings_key_names(&bindings, false);
    cr_assert_str_eq(names.of[ACTION_JUMP], "w");
    cr_assert(!bindings_add(&bindings, "fly=x", &error) &&
              !bindings_add(&bindings, "jump=", &error) &&
              !bindings_add(&bindings, "jump", &error));
}

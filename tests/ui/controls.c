#include "ui/controls.h"
#include "run/games.h"
#include "support/check.h"
#include "ui/bindings.h"

SUITE(controls);

Test(controls, what_is_recalled_of_one_keyboard_does_not_keep_another_from_being_learnt)
{
    static const int keyboards_ms[][2] = {{250, 30}, {660, 40}, {500, 120}, {1000, 180}};
    for (int before = 0; before < COUNT_OF(keyboards_ms); before++)
        for (int now = 0; now < COUNT_OF(keyboards_ms); now++) {
            struct repeats repeats = {0};
            micros_t delay = MILLISECONDS(keyboards_ms[now][0]);
            micros_t period = MILLISECONDS(keyboards_ms[now][1]);
            repeats_recall(&repeats, MILLISECONDS(keyboards_ms[before][0]),
                           MILLISECONDS(keyboards_ms[before][1]));
            bool is_repeat = repeats_see(&repeats, 'a', 0, true);
            for (int i = 0; i < 6; i++)
                is_repeat = repeats_see(&repeats, 'a', delay + i * period, true);
            cr_expect(is_repeat && repeats.delay == delay, "%d after %d", now, before);
        }
}

static struct controls controls;
static const struct game_type *game = &girders_game;
static int now_ms;

static void send_event(struct event event)
{
    struct bindings bindings = bindings_default();
    controls_event(&controls, game, event, bindings_actions(&bindings, event),
                   MILLISECONDS(now_ms));
}

static void send(enum event_kind kind, uint32_t key)
{
    send_event((struct event){.kind = kind, .key = key});
}

static struct intent intent_now(void)
{
    return controls_take_intent(&controls, MILLISECONDS(now_ms));
}

struct spell {
    int down_ms, held_ms;
};

/* Lets time pass, and adds up for how much of it the latest key counts as down, and as held. */
static void pass(struct spell *spell, int ms)
{
    for (; ms > 0; ms--, now_ms++) {
        struct intent intent = intent_now();
        spell->down_ms += intent.latest != 0;
        spell->held_ms += intent.is_held;
    }
}

static int down_ms(int ms)
{
    struct spell spell = {0};
    pass(&spell, ms);
    return spell.down_ms;
}

/* Returns the milliseconds for which the key did not count as down while it was. */
static int hold(int delay_ms, int period_ms, int bunch)
{
    struct spell spell = {0};
    int start = now_ms;
    send(EVENT_KEY, SPECIAL_RIGHT);
    pass(&spell, delay_ms);
    for (int i = 0; i < 48; i += bunch) {
        pass(&spell, i ? period_ms * bunch : 0);
        for (int j = 0; j < bunch; j++)
            send(EVENT_KEY, SPECIAL_RIGHT);
    }
    cr_assert(spell.held_ms >= 40 * period_ms, "%d ms, %d ms", delay_ms, period_ms);
    return now_ms - start - spell.down_ms;
}

Test(controls, a_held_key_never_stutters_and_stops_soon_on_any_keyboard)
{
    for (int delay_ms = 250; delay_ms <= 660; delay_ms += 41)
        for (int period_ms = 30; period_ms <= 180; period_ms += 15) {
            controls = (struct controls){0};
            for (int again = 0; again < 3; again++) {
                int bunch = period_ms == 30 ? 3 : 1;
                insist(hold(delay_ms, period_ms, bunch) == 0, "%d ms, %d ms", delay_ms, period_ms);
                assert_within(down_ms(2000), 0, period_ms * bunch + 35);
            }
        }
}

Test(controls, late_repeats_stall_once_and_not_at_all_if_they_are_declared)
{
    assert_within(hold(1000, 40, 1), 1, 300);
    down_ms(2000);
    assert_is(hold(1000, 40, 1), 0);
    controls = (struct controls){
        .repeats.setting = {.delay = MILLISECONDS(1500), .period = MILLISECONDS(400)}};
    assert_is(hold(1500, 400, 1), 0);
}

Test(controls, a_lone_press_bridges_no_more_than_the_delay_that_was_learnt)
{
    hold(250, 30, 1);
    down_ms(2000);
    send(EVENT_KEY, 'd');
    assert_within(down_ms(2000), 250, 330);
}

Test(controls, taps_at_any_even_rate_are_not_a_held_key)
{
    for (int has_learnt = 0; has_learnt < 2; has_learnt++)
        for (int gap_ms = 105; gap_ms < 700; gap_ms += 20) {
            controls = (struct controls){0};
            struct spell spell = {0};
            if (has_learnt)
                hold(500, 33, 1);
            down_ms(2000);
            for (int tap = 0; tap < 12; tap++) {
                send(EVENT_KEY, SPECIAL_RIGHT);
                pass(&spell, gap_ms);
            }
            insist(spell.held_ms == 0, "every %d ms", gap_ms);
        }
}

Test(controls, it_guesses_until_a_release_has_come)
{
    send(EVENT_PRESS, SPECIAL_RIGHT);
    assert_within(down_ms(3000), 600, 800);
    assert_is(intent_now().down, 0);
    send(EVENT_PRESS, ' ');
    send(EVENT_RELEASE, ' ');
    struct intent intent = intent_now();
    cr_assert(intent.has_releases && intent.down == ACTION(RIGHT) && !intent.latest);
}

Test(controls, real_releases_are_obeyed_and_the_later_of_two_keys_wins)
{
    send(EVENT_RELEASE, SPECIAL_ENTER);
    send(EVENT_PRESS, SPECIAL_RIGHT);
    send(EVENT_REPEAT, 'a');
    assert_is(intent_now().down, ACTION(LEFT));
    send_event(
        (struct event){.kind = EVENT_RELEASE, .key = U'ф', .latin = 'a'}); /* in another layout */
    assert_is(intent_now().down, ACTION(RIGHT));
    send(EVENT_RELEASE, SPECIAL_RIGHT);
    send(EVENT_PRESS, SPECIAL_UP);
    send(EVENT_RELEASE, SPECIAL_UP);
    struct intent intent = intent_now();
    cr_assert(intent.pressed == ACTION(UP) && intent.down == 0);
}

Test(controls, a_mouse_button_is_held_in_any_terminal)
{
    game = &hills_game;
    send(EVENT_PRESS, SPECIAL_MOUSE_LEFT);
    down_ms(3000);
    assert_is(intent_now().down, ACTION(GAS));
    send(EVENT_RELEASE, 0);
    struct intent intent = intent_now();
    cr_assert(intent.down == 0 && !intent.has_releases);
}

Test(controls, a_bound_key_loses_its_old_meaning)
{
    struct bindings bindings = bindings_default();
    struct error error;
    cr_assert(bindings_add(&bindings, "Jump=W", &error) &&
              bindings_add(&bindings, "gas=enter", &error) &&
              bindings_add(&bindings, "jump=z", &error));
    assert_is(bindings_actions(&bindings, (struct event){EVENT_KEY, U'ц', 'w', U'ц'}),
              ACTION(JUMP));
    assert_is(bindings_actions(&bindings, (struct event){.key = 'z'}), ACTION(JUMP));
    assert_is(bindings_actions(&bindings, (struct event){.key = SPECIAL_ENTER}), ACTION(GAS));
    assert_is(bindings_actions(&bindings, (struct event){.key = SPECIAL_UP}), ACTION(UP));
    struct key_names names = bindings_key_names(&bindings, false);
    cr_assert_str_eq(names.of[ACTION_JUMP], "z");
    cr_assert(!bindings_add(&bindings, "fly=x", &error) &&
              !bindings_add(&bindings, "jump=", &error) &&
              !bindings_add(&bindings, "jump", &error));
}

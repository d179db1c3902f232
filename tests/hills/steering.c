/* Hills by a plain keyboard, through the real controls. */
#include "hills/steering.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/road.h"

SUITE(pedals);

static struct desk *on_the_level(void)
{
    return desk_play(stage_keep(painting_stage(road_level(12000))), (struct game_setup){0},
                     (struct desk_setup){0});
}

static double speed_over(struct desk *desk, int ticks)
{
    int x = desk->seen->status.focus.x;
    desk_wait(desk, ticks);
    return (double)(desk->seen->status.focus.x - x) / ticks;
}

Test(pedals, up_and_down_set_a_steady_throttle_which_the_gauge_shows)
{
    struct desk *desk = on_the_level();
    double last = 0;
    for (int notch = 1; notch <= 5; notch++) {
        desk_tap(desk, SPECIAL_UP);
        desk_wait(desk, 90);
        double speed = speed_over(desk, 60);
        cr_assert(speed > last + 0.8 && fabs(speed_over(desk, 60) - speed) < 0.1, "notch %d: %g",
                  notch, speed);
        assert_is(desk->studio->run->leg.game->throttle, notch * SCENE_FULL / 8);
        last = speed;
    }
    desk_press(desk, SPECIAL_DOWN);
    desk_wait(desk, 400);
    cr_assert(desk->studio->run->leg.game->throttle == 0 && speed_over(desk, 60) < 1);
    desk_close(desk);
}

Test(pedals, the_gas_grows_smoothly_with_the_rate_of_taps)
{
    for (int taps = 2; taps <= 14; taps++) {
        struct desk *desk = on_the_level();
        for (int i = 0; i < 3 * taps; i++) {
            desk_schedule(desk, desk->now + SECONDS(i) / taps, ' ', true);
            desk_schedule(desk, desk->now + SECONDS(i) / taps + MILLISECONDS(40), ' ', false);
        }
        desk_wait(desk, TICKS_PER_SECOND);
        double mean = 0;
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            desk_wait(desk, 1);
            mean += (double)desk->studio->run->leg.game->pedal / SCENE_FULL / 2 / TICKS_PER_SECOND;
        }
        cr_expect(fabs(mean - min_real(taps / 10.0, 1)) < 0.04, "%d taps a second give %g", taps,
                  mean);
        desk_close(desk);
    }
}

/* Returns the cart's turn after falling from a height with the throttle open. */
static double turn_in_the_air(int taps)
{
    struct road *road = road_course(road_level(3000));
    struct hills_steering steering = {.notch = 4};
    road_throw(road, (struct vector){600, -750}, (struct vector){2, 0});
    road_run(road, 0, 1);
    for (int tick = 0; tick < 60; tick++) {
        actions_t tap = tick % 8 == 0 && tick / 8 < taps ? ACTION(GAS) : 0;
        road_run(road,
                 hills_steering_step(&steering, &road->state,
                                     &(struct intent){.pressed = tap, .latest = ACTION(GAS)}),
                 1);
    }
    return -road->state.cart.parts[PART_CART].spin;
}

Test(pedals, in_the_air_each_tap_turns_the_cart_alike_and_the_throttle_not_at_all)
{
    assert_within(turn_in_the_air(0), -0.0005, 0.0005);
    for (int taps = 1; taps <= 6; taps++)
        assert_within(turn_in_the_air(taps) - turn_in_the_air(taps - 1), 0.005, 0.012);
}

Test(pedals, a_stuck_cart_is_warned_and_can_back_out)
{
    for (int backs_out = 0; backs_out < 2; backs_out++) {
        struct image image = road_level(3000);
        painting_add(&image, (struct box){260, ROAD_GROUND_Y - 90, 50, 28},
                     PAINT_ROCK); /* a low beam */
        struct desk *desk = desk_play(stage_keep(painting_stage(image)), (struct game_setup){0},
                                      (struct desk_setup){0});
        desk_tap(desk, SPECIAL_UP);
        for (int ticks = 0; desk->seen->status.news != NEWS_STUCK; ticks++) {
            cr_assert(ticks < 600 && desk->seen->status.phase == PHASE_PLAYING,
                      "news %d at x=%d, after %d ticks", desk->seen->status.news,
                      desk->seen->status.focus.x, ticks);
            desk_wait(desk, 1);
        }
        for (int left = 5; left > 2; left--) {
            assert_is(desk->seen->status.news_points, left);
            desk_wait(desk, TICKS_PER_SECOND);
        }
        if (backs_out)
            desk_press(desk, SPECIAL_LEFT);
        desk_wait(desk, 2 * TICKS_PER_SECOND + 30);
        assert_is(desk->seen->status.news, backs_out ? NEWS_NONE : NEWS_WEDGED);
        desk_close(desk);
    }
}

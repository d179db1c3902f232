#include "hills/pilot.h"
#include "hills/show.h"
#include "support/check.h"
#include "support/road.h"

SUITE(hills);

#define PART(name) (road->state.cart.parts[PART_##name])

static struct status status_of(const struct road *road)
{
    struct scene scene;
    hills_show(&road->state, &road->track, &scene);
    return scene.status;
}

Test(hills, at_rest_the_parts_sit_as_built_and_nothing_jitters_or_creeps)
{
    struct road *road = road_endless(1);
    struct cart before = road->state.cart;
    assert_within(PART(FRONT_WHEEL).position.x - PART(CART).position.x, 34.9, 35.1);
    assert_within(PART(REAR_WHEEL).position.y - PART(CART).position.y, 24, 26);
    assert_within(MOUNTAIN_BASE_Y - PART(REAR_WHEEL).position.y, 29.5, 30.5);
    assert_within(PART(CART).position.y - PART(CRATE).position.y, 19.5, 20.1);
    for (int tick = 0; tick < 3600; tick++) {
        road_run(road, 0, 1);
        for (int i = 0; i < PART_COUNT; i++)
            insist(vector_length(vector_subtract(road->state.cart.parts[i].position,
                                                 before.parts[i].position)) < 0.02,
                   "tick %d", tick);
    }
}

Test(hills, gas_adds_a_hundredth_to_both_wheels_spin_up_to_one)
{
    struct road *road = road_endless(1);
    road_throw(road, (struct vector){0, -100000}, (struct vector){0, 0});
    road_run(road, BUTTON_GAS, 30);
    assert_within(PART(REAR_WHEEL).spin, 0.299, 0.301);
    assert_within(PART(FRONT_WHEEL).spin, 0.299, 0.301);
    road_run(road, BUTTON_GAS, 100);
    assert_within(PART(REAR_WHEEL).spin, 0.999, 1.001);
}

Test(hills, released_it_rolls_on_and_the_brake_stops_it_then_reverses_for_a_screen)
{
    struct road *road = road_course(road_level(3000));
    road_drive(road, 5, 260);
    road_run(road, 0, 30);
    assert_within(PART(CART).velocity.x, 3, 5);
    road_run(road, BUTTON_BRAKE, 30);
    cr_assert(PART(CART).velocity.x < 0);
    road_run(road, BUTTON_BRAKE, 600);
    assert_within(road->state.furthest_x - PART(CART).position.x, 745, 770);
    assert_is(road->state.phase, PHASE_PLAYING);
}

Test(hills, the_run_is_over_when_the_crate_touches_the_ground)
{
    struct road *road = road_endless(1);
    PART(CRATE).position.x += 120;
    road_run(road, 0, 12);
    assert_is(road->state.phase, PHASE_PLAYING);
    road_run(road, 0, 8);
    cr_assert(road->state.phase == PHASE_LOSING && road->state.news == NEWS_CRATE_LOST);
    road_run(road, 0, 45);
    assert_is(road->state.phase, PHASE_LOST);
}

Test(hills, the_crate_slides_until_a_wall_stops_it)
{
    struct road *road = road_endless(1);
    PART(CRATE).velocity.x = 4.5;
    road_run(road, 0, 90);
    assert_within(rigid_to_local(&PART(CART), PART(CRATE).position).x, 12, 25.2);
    assert_is(road->state.phase, PHASE_PLAYING);
}

Test(hills, a_cart_that_is_wedged_for_good_ends_the_run)
{
    struct image image = road_level(1000);
    painting_add(&image, (struct box){200, ROAD_GROUND_Y - 90, 50, 28},
                 PAINT_ROCK); /* a low beam */
    struct road *road = road_course(image);
    road_drive(road, 1, 600);
    assert_is(road->state.news, NEWS_WEDGED);
}

Test(hills, half_a_second_in_the_air_is_flying_and_pays_on_landing)
{
    struct road *road = road_course(road_level(1000));
    road_throw(road, (struct vector){0, -150}, (struct vector){0, 0});
    road_run(road, 0, 29);
    assert_is(status_of(road).news, NEWS_NONE);
    road_run(road, 0, 1);
    assert_is(status_of(road).news, NEWS_FLYING);
    road_run(road, 0, 15);
    assert_is(status_of(road).news, NEWS_AIR_TIME);
    assert_within(road->state.points, 200, 260);
}

Test(hills, in_the_air_gas_lifts_the_nose_and_brake_drops_it)
{
    for (int pedal = -1; pedal <= 1; pedal += 2) {
        struct road *road = road_endless(1);
        road_throw(road, (struct vector){0, -1000}, (struct vector){0, 0});
        road_run(road, pedal > 0 ? BUTTON_GAS : BUTTON_BRAKE, 25);
        assert_within(-pedal * PART(CART).rotation.sine, 0.3, 0.7);
    }
}

Test(hills, a_flip_a_wheelie_and_a_catch_are_called_out)
{
    struct road *road = road_course(road_level(1000));
    road_throw(road, (struct vector){0, -20}, (struct vector){0, 0});
    road_run(road, 0, 2);
    road->state.stunts = (struct stunts){.air_ticks = 60, .air_turn = -2 * MATHS_PI};
    road_run(road, 0, 15);
    cr_assert(road->state.news == NEWS_FLIP && road->state.news_points > 2000);
    road_run(road, 0, 60);
    road->state.stunts.wheelie_ticks = 40;
    road_run(road, 0, 1);
    cr_assert(road->state.news == NEWS_WHEELIE && road->state.news_points == 200);
    PART(CRATE).velocity.y = -9;
    road_run(road, 0, 50);
    assert_is(road->state.news, NEWS_CATCH);
}

Test(hills, nothing_passes_through_a_bridge_one_pixel_thick)
{
    struct image image = road_level(1000);
    painting_add(&image, (struct box){0, 700, 1000, 1}, PAINT_ROCK);
    struct road *road = road_course(image);
    road_throw(road, (struct vector){0, -300}, (struct vector){0, 22});
    road_run(road, 0, 40);
    cr_assert(PART(REAR_WHEEL).position.y < 672 && PART(CRATE).position.y < 700);
}

Test(hills, the_zoom_eases_over_a_second_towards_its_formula)
{
    for (int speed = 10; speed <= 30; speed += 20) {
        struct road *road = road_endless(1);
        for (int tick = 0; tick < 60; tick++) {
            road_throw(road, (struct vector){0, tick ? 0 : -1000}, (struct vector){speed, 0});
            road_run(road, 0, 1);
        }
        assert_within(road->state.zoom - (1 - min_int(speed, 15) / 25.0), 0, 0.04);
    }
}

Test(hills, fuel_drains_from_the_first_pedal_and_a_can_refills_it)
{
    struct image image = road_level(3000);
    painting_mark(&image, 1000, ROAD_GROUND_Y - 70, PAINT_FUEL);
    painting_mark(&image, 500, ROAD_GROUND_Y - 70, PAINT_COIN);
    painting_mark(&image, 600, ROAD_GROUND_Y - 150, PAINT_COIN);
    struct road *road = road_course(image);
    road_run(road, 0, 100);
    assert_is(status_of(road).fuel, SCENE_FULL);
    road_drive(road, 3, 180);
    cr_assert(status_of(road).fuel == 900 && road->state.points == 100);
    road_drive(road, 3, 90);
    cr_assert(status_of(road).fuel > 970);
    road_run(road, 0, HILLS_TANK_TICKS + 100);
    assert_is(road->state.news, NEWS_NO_FUEL);
}

Test(hills, with_no_fuel_the_gas_does_nothing_but_the_brake_still_works)
{
    struct road *road = road_course(road_level(3000));
    const struct rigid *body = &road->state.cart.parts[PART_CART];
    road_drive(road, 5, 120);
    road->state.fuel_ticks = 0;
    struct hills_state dry = road->state;
    road_run(road, 0, 30);
    double coasting = body->velocity.x;
    road->state = dry;
    road_run(road, BUTTON_GAS, 30);
    cr_assert(coasting > 2 && body->velocity.x == coasting);
    road->state = dry;
    road_run(road, BUTTON_BRAKE, 30);
    cr_assert(body->velocity.x < coasting - 1);
}

Test(hills, each_of_600_coins_in_a_cluster_is_collected_once)
{
    struct image image = road_level(1500);
    for (int i = 0; i < 600; i++)
        painting_add(&image, (struct box){90 + i % 30 * 2, ROAD_GROUND_Y - 75 + i / 30 * 2, 1, 1},
                     PAINT_COIN);
    struct road *road = road_course(image);
    road_run(road, 0, 120);
    assert_is(hills_score(&road->state, &road->track), 600 * 100);
}

Test(hills, a_checkpoint_counts_the_crate_and_pays_more_for_speed)
{
    int points[2];
    for (int i = 0; i < 2; i++) {
        struct road *road = road_course(road_level(4000));
        while (road->state.checkpoint_px == 0)
            road_drive(road, 3 + 3 * i, 1);
        assert_within(PART(CRATE).position.x - road->track.zero_x, HILLS_CHECKPOINT_PX,
                      HILLS_CHECKPOINT_PX + 7);
        points[i] = road->state.news_points;
        road_drive(road, 5, 600);
        assert_is(road->state.phase, PHASE_WINNING);
    }
    cr_assert(points[1] > 3 * points[0]);
}

Test(hills, held_gas_loses_the_crate_on_most_seeds_after_3_to_15_seconds)
{
    struct road_figures figures = road_survey(ROAD_GOVERNOR, 99, 60);
    assert_within(figures.crates_lost, 54, 60);
    assert_within(figures.median_ticks / 60.0, 3, 15);
}

Test(hills, a_driver_at_3_px_a_tick_lasts_two_minutes_on_most_seeds)
{
    assert_within(road_survey(ROAD_GOVERNOR, 3, 60).survivors, 48, 60);
}

Test(hills, a_lively_pace_scores_more_than_crawling_or_holding_the_gas)
{
    struct road_figures lively = road_survey(ROAD_AUTOPILOT, HILLS_PILOT_LIVELY, 11);
    cr_assert(lively.median_score > road_survey(ROAD_AUTOPILOT, 2, 11).median_score);
    cr_assert(lively.median_score > road_survey(ROAD_GOVERNOR, 99, 11).median_score);
    assert_within(lively.pace, 4, 7);
}

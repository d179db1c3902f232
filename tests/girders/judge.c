#include "girders/pilot/pilot.h"
#include "support/check.h"
#include "support/judging.h"
#include "support/yard.h"

SUITE(judge);

static const char *summary(struct image image, enum ruling ruling)
{
    const struct verdict *verdict = &judging_image(image)->verdict;
    cr_assert(verdict->ruling == ruling, "%s", verdict->summary);
    return verdict->summary;
}

Test(judge, times_the_way_to_the_goal_and_lists_what_it_found)
{
    struct image image = painting_two_floors();
    painting_ladder(&image, 180, 112, 120);
    const struct judged *judged = judging_image(image);
    cr_assert_str_eq(judged->verdict.summary, "goal reached in 3.7 s");
    cr_assert_str_eq(judged->notes,
                     "1 ladder at x=120 y=112\n1 broken ladder at x=184 y=112\n"
                     "1 start at x=30 y=112\n1 goal at x=60 y=80\n"
                     "no barrels: a stage with markers needs a barrel source, #FFA300\n");
    assert_has(judging_image(painting_zigzag(224, 256))->notes, ", by default\nbarrels come\n");
}

Test(judge, points_at_the_first_break_where_probes_would_show_the_hero)
{
    struct image image = painting_two_floors();
    painting_ramp(&image, 0, 224, 56, 0);
    painting_add(&image, (struct box){190, 48, 5, 5}, PAINT_GOAL); /* with no ladder to it either */
    image_fill(&image, (struct box){116, 102, 8, 10}, 0);
    assert_has(summary(image, RULING_CANNOT_BE_WON),
               "as high as x=120 y=105; a ladder is broken from x=120 y=105 to x=120 y=94");
    image = painting_two_floors();
    image_fill(&image, (struct box){116, 96, 8, 24}, 0);
    assert_has(summary(image, RULING_CANNOT_BE_WON), "nothing leads up from x=");
}

Test(judge, blames_a_hole_in_the_floor_before_a_ladder_that_was_never_there)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){50, 120, 52, 8}, 0);
    assert_has(summary(image, RULING_CANNOT_BE_WON),
               "the gap is too wide from x=53 y=112 to x=102 y=112");
}

Test(judge, knows_how_far_a_jump_goes)
{
    for (int gap_px = 46; gap_px <= 50; gap_px += 4) {
        struct image image = image_make(224, 64);
        painting_ramp(&image, 0, 80, 50, 0);
        painting_ramp(&image, 80 + gap_px, 224, 50, 0);
        painting_mark(&image, 200, 44, PAINT_GOAL);
        assert_has(summary(image, gap_px == 46 ? RULING_OK : RULING_CANNOT_BE_WON),
                   gap_px == 46 ? "goal reached"
                                : "the gap is too wide from x=83 y=42 to x=130 y=42");
    }
}

Test(judge, warns_of_stuck_barrels_and_of_prizes_out_of_reach)
{
    struct image image = painting_two_floors();
    painting_mark(&image, 180, 80, PAINT_BARREL);
    painting_ramp(&image, 100, 140, 30, 0);
    painting_mark(&image, 120, 24, PAINT_PICKUP);
    const struct judged *judged = judging_image(image);
    assert_is(judged->verdict.ruling, RULING_OK);
    assert_has(judged->notes, "barrels from x=180 y=80 get stuck");
    assert_has(judged->notes, "the pick-up at x=120 y=22 is out of reach");
}

Test(judge, an_unmarked_goal_is_at_the_top_even_out_of_reach_and_the_stage_plays_lower)
{
    struct image image = painting_zigzag(224, 256);
    painting_ramp(&image, 90, 138, 20, 0);
    assert_has(summary(image, RULING_CANNOT_BE_WON), "y=12 is out of reach");
    image = painting_zigzag(224, 256);
    painting_ramp(&image, 90, 138, 20, 0);
    const struct layout *layout = &yard_open(image, 1)->layout;
    cr_assert(layout->falls_short && layout->goal.y > 40 && layout->goal.y < 70);
}

Test(judge, a_score_box_lettering_and_a_rule_are_no_floors)
{
    struct image image = painting_zigzag(224, 256);
    painting_add(&image, (struct box){170, 18, 44, 20}, PAINT_GIRDER);
    image_fill(&image, (struct box){172, 20, 40, 16}, 0);
    painting_add(&image, (struct box){100, 30, 40, 2}, PAINT_GIRDER);
    for (int x = 8; x < 80; x += 8)
        painting_add(&image, (struct box){x, 20, 7, 7}, PAINT_GIRDER);
    summary(image, RULING_OK);
}

/* The nearer rivet lies below a drop that cannot be climbed again. */
static struct image with_one_way_down(void)
{
    struct image image = image_make(224, 96);
    painting_ramp(&image, 0, 224, 88, 0);
    painting_add(&image, (struct box){0, 74, 144, 14}, PAINT_GIRDER);
    painting_add(&image, (struct box){20, 74, 8, 8}, PAINT_RIVET);
    painting_add(&image, (struct box){164, 88, 8, 8}, PAINT_RIVET);
    painting_mark(&image, 126, 62, PAINT_START);
    return image;
}

Test(judge, tries_other_orders_of_the_rivets_and_so_does_the_autopilot)
{
    summary(with_one_way_down(), RULING_OK);
    struct yard *yard = yard_open(with_one_way_down(), 1);
    struct girders_pilot pilot = {0};
    while (yard->state.phase == PHASE_PLAYING)
        yard_run(yard, girders_pilot_step(&pilot, &yard->state, &yard->layout), 1);
    girders_pilot_free(&pilot);
    assert_is(yard->state.phase, PHASE_WINNING);
}

/* A rivet below each side of a ridge, and perhaps many more on it. */
static struct image with_two_ways_down(int on_top)
{
    int ridge_px = 60 + 30 * on_top;
    struct image image = image_make(ridge_px + 160, 96);
    painting_ramp(&image, 0, image.width, 88, 0);
    painting_add(&image, (struct box){80, 74, ridge_px, 14}, PAINT_GIRDER);
    painting_add(&image, (struct box){20, 88, 8, 8}, PAINT_RIVET);
    painting_add(&image, (struct box){image.width - 28, 88, 8, 8}, PAINT_RIVET);
    for (int i = 0; i < on_top; i++)
        painting_add(&image, (struct box){130 + 30 * i, 74, 8, 4}, PAINT_RIVET);
    painting_mark(&image, 100, 62, PAINT_START);
    return image;
}

Test(judge, says_that_no_order_works_only_when_it_has_tried_them_all)
{
    assert_has(summary(with_two_ways_down(0), RULING_CANNOT_BE_WON),
               "no order of the rivets works; in the best, the rivet at");
    struct image image = image_make(400, 400); /* a wall of lifts, and a goal beyond them all */
    painting_ramp(&image, 0, 400, 392, 0);
    painting_ramp(&image, 360, 400, 30, 0);
    for (int x = 40; x < 200; x += 40)
        painting_add(&image, (struct box){x, 30, 24, 362}, PAINT_LIFT_UP);
    painting_mark(&image, 380, 24, PAINT_GOAL);
    assert_has(summary(image, RULING_UNDECIDED), "given up");
}

Test(judge, whatever_the_route_promises_on_any_stage_the_rules_deliver)
{
    int won = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct image image = yard_jumble(seed);
        painting_add(&image, (struct box){4, 178, 5, 5}, PAINT_GOAL);
        painting_add(&image, (struct box){image.width - 12, 178, 5, 5}, PAINT_START);
        const struct verdict *verdict = &judging_image(image)->verdict;
        won += verdict->ruling == RULING_OK;
        cr_assert(verdict->ruling == RULING_OK || strstr(verdict->summary, "out of reach"),
                  "seed %d: %s", (int)seed, verdict->summary);
    }
    assert_within(won, 10, 55);
}

static int count_reached(struct route *route, const struct hero *hero, uint32_t *sum)
{
    bool *reached = route_flag_reached(route, NULL, route_find(route, hero, 0));
    int count = 0;
    for (int i = 0; i < route->place_count; i++) {
        count += reached[i] * route->places[i].move_count;
        *sum += reached[i] * random_at(route->places[i].feet.x, route->places[i].feet.y);
    }
    free(reached);
    return count;
}

Test(judge, a_route_kept_up_as_rivets_come_and_go_is_the_route_found_afresh)
{
    const struct layout *layout = &yard_open(with_two_ways_down(6), 1)->layout;
    struct hero hero = hero_at(layout->start);
    struct random random = random_from(1, 0);
    struct route kept;
    route_open(&kept, layout_ground(layout, 0, 0), INT32_MAX);
    route_explore(&kept, &hero, 0);
    for (int step = 0; step < 20; step++) {
        uint64_t pulled = random_next(&random) & 0xFF;
        uint32_t sums[2] = {0};
        struct route fresh;
        route_open(&fresh, layout_ground(layout, 0, pulled), INT32_MAX);
        route_explore(&fresh, &hero, 0);
        route_pull_rivets(&kept, pulled);
        assert_is(count_reached(&kept, &hero, &sums[0]), count_reached(&fresh, &hero, &sums[1]));
        assert_is(sums[0], sums[1]);
        route_free(&fresh);
    }
    route_free(&kept);
}

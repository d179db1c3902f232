#include "girders/body.h"
#include "support/check.h"
#include "support/yard.h"

SUITE(hero);

#define assert_at(yard, at_x, at_y)                                                                \
    cr_assert((yard)->state.hero.feet.x == (at_x) && (yard)->state.hero.feet.y == (at_y),          \
              "the feet are at %d,%d", (yard)->state.hero.feet.x, (yard)->state.hero.feet.y)

static struct yard *floor_with(struct box girder)
{
    struct image image = yard_floor();
    painting_add(&image, girder, PAINT_GIRDER);
    return yard_open(image, 1);
}

static struct yard *ladder_yard(int x)
{
    struct yard *yard = yard_open(painting_two_floors(), 1);
    yard->state.hero.feet.x = x;
    return yard;
}

Test(hero, walks_a_pixel_a_tick_and_faces_that_way)
{
    struct yard *yard = yard_open(yard_floor(), 1);
    assert_is(yard_sprite(yard, SPRITE_HERO).pose, HERO_IDLE);
    yard_run(yard, BUTTON_RIGHT, 50);
    assert_at(yard, 80, 120);
    yard_run(yard, BUTTON_LEFT, 10);
    assert_at(yard, 70, 120);
    struct sprite sprite = yard_sprite(yard, SPRITE_HERO);
    cr_assert(sprite.faces_left && (sprite.pose == HERO_STRIDE || sprite.pose == HERO_PASS));
}

Test(hero, climbs_a_one_pixel_step_and_follows_it_down)
{
    struct yard *yard = floor_with((struct box){50, 119, 20, 1});
    yard_run(yard, BUTTON_RIGHT, 17);
    assert_at(yard, 47, 119);
    yard_run(yard, BUTTON_RIGHT, 27);
    assert_at(yard, 74, 120);
    assert_is(yard->state.hero.mode, HERO_WALKING);
}

Test(hero, is_stopped_by_a_higher_rise_and_by_the_stages_edge)
{
    struct yard *yard = floor_with((struct box){50, 118, 20, 2});
    yard_run(yard, BUTTON_RIGHT, 40);
    assert_at(yard, 46, 120);
    yard_run(yard, BUTTON_LEFT | BUTTON_JUMP, 82);
    assert_at(yard, 4, 120);
}

Test(hero, is_lifted_out_of_a_girder_that_it_is_placed_in)
{
    struct ground ground = yard_ground(floor_with((struct box){100, 90, 30, 30}));
    struct point feet = {110, 115};
    cr_assert(body_settle(&ground, &feet));
    assert_is(feet.y, 90);
}

Test(hero, jumps_13_pixels_in_41_ticks_the_way_that_it_took_off)
{
    struct yard *yard = yard_open(yard_floor(), 1);
    yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
    int ticks = 1;
    int highest_y = 120;
    for (; hero_is_airborne(&yard->state.hero); ticks++) {
        yard_run(yard, BUTTON_LEFT, 1);
        highest_y = min_int(highest_y, yard->state.hero.feet.y);
    }
    assert_is(ticks, 41);
    assert_is(highest_y, 107);
    assert_at(yard, 71, 120);
}

Test(hero, jumps_into_the_girder_above_with_no_bump_and_no_gain)
{
    for (int top = 98; top <= 106; top++) {
        struct yard *yard = floor_with((struct box){40, top, 100, 111 - top});
        yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
        yard_run(yard, 0, 19);
        assert_at(yard, 50, 107);
        yard_run(yard, 0, 21);
        assert_at(yard, 71, 120);
    }
}

Test(hero, does_not_jump_into_a_wall_and_through_the_floor_under_it)
{
    struct yard *yard = floor_with((struct box){50, 90, 60, 30});
    yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
    yard_run(yard, 0, 60);
    assert_at(yard, 46, 120);
}

Test(hero, survives_a_fall_of_15_pixels_but_not_of_16)
{
    for (int height = 15; height <= 16; height++) {
        struct yard *yard = floor_with((struct box){40, 120 - height, 20, 1});
        yard->state.hero.feet = (struct point){50, 120 - height};
        yard_run(yard, BUTTON_RIGHT, 45);
        assert_is(yard->state.lives, height == 15 ? 3 : 2);
        assert_is(yard->state.news, height == 15 ? NEWS_NONE : NEWS_FELL);
    }
}

Test(hero, lands_on_a_girder_one_pixel_thick_from_any_height)
{
    struct yard *yard = floor_with((struct box){0, 110, 100, 1});
    for (int y = 2; y < 110; y++) {
        struct ground ground = yard_ground(yard);
        struct hero hero = hero_at((struct point){50, y});
        for (int tick = 0; tick < 200; tick++)
            hero_step(&hero, &ground, 0);
        assert_is(hero.feet.y, 110);
    }
}

Test(hero, a_jump_counts_up_to_a_tenth_of_a_second_before_landing)
{
    for (int early = 6; early <= 7; early++) {
        struct yard *yard = yard_open(yard_floor(), 1);
        yard_run(yard, BUTTON_JUMP, 1);
        yard_run(yard, 0, 39 - early);
        yard_run(yard, BUTTON_JUMP, 1);
        yard_run(yard, 0, early + 5);
        assert_is(yard->state.hero.mode, early == 6 ? HERO_JUMPING : HERO_WALKING);
    }
}

Test(hero, a_jump_counts_up_to_a_tenth_of_a_second_after_an_edge)
{
    for (int late = 6; late <= 7; late++) {
        struct yard *yard = floor_with((struct box){0, 60, 60, 8});
        yard->state.hero.feet = (struct point){60, 60};
        yard_run(yard, BUTTON_RIGHT, 4 + late - 1);
        yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
        assert_is(yard->state.hero.mode, late == 6 ? HERO_JUMPING : HERO_FALLING);
    }
}

Test(hero, is_centred_on_a_ladder_climbs_through_the_girder_and_back)
{
    struct yard *yard = ladder_yard(117);
    yard_run(yard, BUTTON_UP, 4 + 25);
    assert_at(yard, 120, 109);
    yard_run(yard, 0, 30);
    assert_at(yard, 120, 109);
    yard_run(yard, BUTTON_UP, 100);
    assert_at(yard, 120, 88);
    assert_is(yard->state.hero.mode, HERO_WALKING);
    yard_run(yard, BUTTON_DOWN, 1 + 20);
    assert_at(yard, 120, 99);
    yard_run(yard, BUTTON_DOWN, 100);
    assert_at(yard, 120, 120);
    assert_is(yard->state.hero.mode, HERO_WALKING);
}

Test(hero, up_while_walking_takes_the_next_ladder_within_16_pixels)
{
    for (int x = 100; x <= 101; x++) {
        struct yard *yard = ladder_yard(x - 5);
        yard_run(yard, BUTTON_RIGHT, 5);
        yard_run(yard, BUTTON_UP, 1);
        yard_run(yard, 0, 30);
        assert_is(yard->state.hero.mode, x == 101 ? HERO_CLIMBING : HERO_WALKING);
    }
    struct yard *yard = ladder_yard(110);
    yard_run(yard, BUTTON_UP, 30);
    assert_at(yard, 110, 120);
}

Test(hero, walking_off_a_ladder_near_its_end_finishes_the_climb)
{
    struct yard *yard = ladder_yard(120);
    while (yard->state.hero.feet.y > 90)
        yard_run(yard, BUTTON_UP, 1);
    yard_run(yard, BUTTON_RIGHT, 20);
    assert_is(yard->state.hero.feet.y, 88);
    cr_assert(yard->state.hero.feet.x > 130);
}

Test(hero, is_stopped_by_a_broken_ladder_from_both_ends)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){116, 102, 8, 10}, 0);
    struct yard *yard = yard_open(image, 1);
    yard->state.hero = hero_at((struct point){120, 120});
    yard_run(yard, BUTTON_UP, 200);
    assert_at(yard, 120, 113);
    yard->state.hero = hero_at((struct point){120, 88});
    yard_run(yard, BUTTON_DOWN, 200);
    assert_at(yard, 120, 102);
}

static bool crossed_a_surface(const struct ground *ground, struct point from, struct point to)
{
    for (; from.y < to.y; from.y++)
        if (probe_is_on_top(ground, from) && probe_is_on_top(ground, (struct point){to.x, from.y}))
            return true;
    return false;
}

Test(hero, never_ends_a_tick_sunk_or_passes_through_the_ground)
{
    int landings = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct yard *yard = yard_open(yard_jumble(seed), seed);
        struct ground ground = yard_ground(yard);
        struct random random = random_from(seed, 1);
        struct hero hero = yard->state.hero;
        for (int tick = 0, buttons = 0; tick < 3000; tick++) {
            struct hero before = hero;
            buttons = random_chance(&random, 4) ? random_between(&random, 0, 31) : buttons;
            landings += hero_step(&hero, &ground, (buttons_t)buttons) == HERO_LANDS;
            insist(hero.mode != HERO_WALKING ||
                       (!probe_is_sunk(&ground, hero.feet) && probe_is_on_top(&ground, hero.feet)),
                   "sunk: seed %d tick %d", (int)seed, tick);
            insist(hero.mode == HERO_CLIMBING || before.mode == HERO_CLIMBING ||
                       !crossed_a_surface(&ground, before.feet, hero.feet),
                   "passed through: seed %d tick %d", (int)seed, tick);
            insist(hero.feet.y <= 192 && body_fits(&ground, hero.feet.x),
                   "outside: seed %d tick %d", (int)seed, tick);
        }
    }
    cr_assert(landings > 5000);
}

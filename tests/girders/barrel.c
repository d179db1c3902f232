#include "girders/things/barrel.h"
#include "girders/reward.h"
#include "support/check.h"
#include "support/yard.h"

SUITE(barrel);

/* Steps the enemies alone, with the hero where it is and the difficulty held. */
static void roll(struct yard *yard, int ticks)
{
    while (ticks-- > 0)
        enemies_step(&(struct turn){&yard->state, &yard->layout, yard_ground(yard)});
}

static struct yard *replay_folder_to(int end_x)
{
    struct image image = yard_floor();
    painting_ramp(&image, 0, end_x, 80, 0);
    return yard_open(image, 1);
}

Test(barrel, rolls_half_a_pixel_a_tick_and_up_to_one_when_hardest)
{
    struct yard *yard = yard_open(yard_floor(), 1);
    struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 60, 120, 1);
    roll(yard, 40);
    assert_is(barrel->feet.x, 80);
    yard->state.round = GIRDERS_HARDEST;
    roll(yard, 40);
    assert_is(barrel->feet.x, 120);
}

Test(barrel, drops_straight_down_and_lands_with_a_bounce_that_is_only_drawn)
{
    struct yard *yard = replay_folder_to(100);
    struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 104, 80, 1);
    roll(yard, 40);
    cr_assert(barrel->feet.x == 104 && barrel->feet.y == 120);
    roll(yard, 7);
    cr_assert(barrel->feet.y == 120 && barrel->direction == 1);
    assert_is(yard_sprite(yard, SPRITE_BARREL).place.y, 117);
}

Test(barrel, heads_away_after_a_drop_near_the_edge_and_from_edges_and_walls)
{
    struct yard *yard = replay_folder_to(208);
    struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 210, 80, 1);
    roll(yard, 4 + 41 + 20);
    assert_is(barrel->feet.x, 202);
    *barrel = (struct enemy){.feet = {10, 80}, .direction = -1, .age_ticks = ENEMY_WAIT_TICKS};
    roll(yard, 14 + 20);
    assert_is(barrel->feet.x, 14);
}

Test(barrel, come_at_least_two_seconds_apart_unevenly_and_at_most_ten)
{
    struct yard *yard = yard_open(painting_zigzag(224, 400), 3);
    int shortest = 9999;
    int longest = 0;
    int most = 0;
    for (int tick = 0, last = -1, count = yard->state.released[ENEMY_BARREL]; tick < 20000;
         tick++) {
        roll(yard, 1);
        most = max_int(most, yard_count(yard, ENEMY_BARREL));
        if (yard->state.released[ENEMY_BARREL] == count)
            continue;
        shortest = last < 0 ? shortest : min_int(shortest, tick - last);
        longest = last < 0 ? longest : max_int(longest, tick - last);
        last = tick;
        count++;
    }
    assert_within(shortest, 120, 160);
    cr_assert(longest > 300);
    assert_is(most, 10);
}

Test(barrel, an_unmarked_stage_gets_the_classic_set_and_every_barrel_reaches_the_drum)
{
    struct yard *yard = yard_open(painting_zigzag(224, 256), 1);
    const struct layout *layout = &yard->layout;
    cr_assert(layout->start.x == 30 && layout->start.y == 248 &&
              layout->spots[PAINT_DRUM].feet[0].x < 20);
    cr_assert(layout->spots[PAINT_BARREL].feet[0].x < 40 &&
              layout->spots[PAINT_BARREL].feet[0].y < 70 && layout->goal.y < 70);
    struct ground ground = yard_ground(yard);
    struct enemy barrel = {.feet = layout->spots[PAINT_BARREL].feet[0], .direction = 1};
    enum barrel_fate fate = BARREL_ROLLS_ON;
    int ticks = 0;
    for (; fate == BARREL_ROLLS_ON; ticks++)
        fate = barrel_roll(&barrel, layout, &ground, ENEMY_EFFORT_PER_PX / 2);
    assert_is(fate, BARREL_IN_DRUM);
    assert_within(ticks / 60.0, 38, 46);
}

Test(barrel, none_stays_stuck_sinks_or_passes_through_on_any_stage)
{
    int stuck = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct yard *yard = yard_open(yard_jumble(seed), seed);
        struct ground ground = yard_ground(yard);
        struct enemy barrel = {.feet = yard->layout.spots[PAINT_BARREL].feet[0], .direction = 1};
        enum barrel_fate fate = BARREL_ROLLS_ON;
        for (int tick = 0; fate == BARREL_ROLLS_ON; tick++) {
            fate = barrel_roll(&barrel, &yard->layout, &ground, ENEMY_EFFORT_PER_PX);
            insist(tick < 6000 && barrel.feet.y <= 192 && !probe_is_sunk(&ground, barrel.feet),
                   "seed %d tick %d", (int)seed, tick);
        }
        stuck += fate == BARREL_STUCK;
    }
    assert_is(stuck, 400); /* with no drum, each is sent back in the end */
}

Test(barrel, none_rides_the_lifts_for_ever)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct image image = image_make(40 + (int)seed % 20, 250);
        painting_add(&image, (struct box){0, 30, image.width, 210}, PAINT_LIFT_UP);
        image_fill(&image, (struct box){0, 30, 8, 30 + (int)seed}, 0);
        image_fill(&image, (struct box){image.width - 8, 30, 8, 230 - (int)seed}, 0);
        painting_ramp(&image, 0, image.width, 242, 0);
        painting_mark(&image, 20, 5, PAINT_START);
        painting_mark(&image, 30, 5, PAINT_GOAL);
        struct yard *yard = yard_open(image, seed);
        struct enemy barrel = {.feet = {20, 60}, .direction = 1};
        for (int tick = 1;; tick++) {
            struct ground ground = layout_ground(&yard->layout, tick, 0);
            if (barrel_roll(&barrel, &yard->layout, &ground, ENEMY_EFFORT_PER_PX / 2) !=
                BARREL_ROLLS_ON)
                break;
            insist(tick < 10000, "seed %d", (int)seed);
        }
        cr_assert(barrel.turns > 0 || barrel.feet.y > 250);
    }
}

static int clearing_window_ticks(buttons_t run)
{
    int window = 0;
    for (int wait = 0; wait < 200; wait++) {
        struct yard *yard = yard_open(yard_floor(), 1);
        struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 120, 120, -1);
        yard_run(yard, run, wait);
        yard_run(yard, run | BUTTON_JUMP, 1);
        while (yard->state.phase == PHASE_PLAYING && barrel->feet.x > yard->state.hero.feet.x - 8)
            yard_run(yard, run, 1);
        window += yard->state.lives == GIRDERS_LIVES;
    }
    return window;
}

Test(barrel, a_jump_clears_one_in_a_window_of_a_quarter_second_or_more)
{
    assert_within(clearing_window_ticks(0), 15, 41);
    assert_within(clearing_window_ticks(BUTTON_RIGHT), 15, 41);
}

Test(barrel, jumping_one_two_or_three_scores_100_300_or_500)
{
    for (int count = 1; count <= 3; count++) {
        struct yard *yard = yard_open(yard_floor(), 1);
        for (int i = 0; i < count; i++)
            yard_add(yard, ENEMY_BARREL, 50 + 8 * i, 120, -1);
        yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
        yard_run(yard, 0, 41);
        assert_is(yard->state.score, 200 * count - 100);
        assert_is(yard_sprite(yard, SPRITE_POINTS).value, 200 * count - 100);
    }
}

static int percent_taking_ladder(struct hero hero, int round)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){116, 102, 8, 10}, 0); /* broken, which stops no barrel */
    struct yard *yard = yard_open(image, 1);
    int taken = 0;
    yard->state.hero = hero;
    yard->state.round = round;
    for (int try = 0; try < 1000; try++) {
        yard->state.enemy_count = 0;
        struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 116, 88, 1);
        roll(yard, 70);
        taken += barrel->feet.y == 120;
    }
    return taken / 10;
}

Test(barrel, takes_ladders_by_difficulty_and_by_where_the_hero_is)
{
    struct hero heading = {.feet = {40, 120}, .facing = 1, .walking_ticks = 5};
    assert_is(percent_taking_ladder(hero_at((struct point){120, 88}), 5), 0);
    assert_within(percent_taking_ladder(hero_at((struct point){120, 120}), 1), 20, 30);
    assert_within(percent_taking_ladder(hero_at((struct point){120, 120}), 5), 70, 80);
    assert_within(percent_taking_ladder(heading, 5), 70, 80);
    assert_within(percent_taking_ladder(hero_at((struct point){40, 120}), 5), 14, 23);
}

Test(barrel, one_in_sixteen_is_wild_and_every_eighth_has_oil)
{
    struct yard *yard = yard_open(painting_zigzag(224, 256), 1);
    int wild = 0;
    for (int i = 0; i < 1600; i++) {
        yard->state.enemy_count = yard->state.release_ticks[ENEMY_BARREL] = 0;
        roll(yard, 1);
        wild += yard->state.enemies[0].motion == MOTION_WILD;
        insist(yard->state.enemies[0].has_oil == (yard->state.released[ENEMY_BARREL] % 8 == 0),
               "barrel %d", i);
    }
    assert_within(wild, 70, 130);
}

Test(barrel, a_wild_one_drops_through_girders_and_is_aimed_from_difficulty_3)
{
    for (int hero_x = 20; hero_x <= 200; hero_x += 180) {
        struct yard *yard = replay_folder_to(224);
        yard->state.round = 3;
        yard->state.hero.feet.x = hero_x;
        struct enemy *barrel = yard_add(yard, ENEMY_BARREL, 110, 80, 0);
        barrel->motion = MOTION_WILD;
        roll(yard, 41);
        cr_assert(barrel->feet.y == 120 && barrel->motion == MOTION_ALONG);
        assert_within((barrel->feet.x - 110) * sign_int(hero_x - 110), 12, 20);
    }
}

Test(barrel, an_oily_one_lights_the_drum_and_frees_a_flame_up_to_five)
{
    struct image image = yard_floor();
    painting_mark(&image, 150, 116, PAINT_DRUM);
    struct yard *yard = yard_open(image, 1);
    yard_add(yard, ENEMY_BARREL, 160, 120, -1);
    roll(yard, 10);
    cr_assert(yard->state.enemy_count == 0 && !yard->state.drum_is_lit);
    for (int i = 1; i <= 7; i++) {
        yard_add(yard, ENEMY_BARREL, 160, 120, -1)->has_oil = true;
        roll(yard, 10);
        assert_is(yard_count(yard, ENEMY_FLAME), min_int(i, 5));
    }
    cr_assert(yard_sprite(yard, SPRITE_DRUM).pose > 0);
}

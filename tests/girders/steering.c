/* Girders by a plain keyboard, through the real controls. */
#include "girders/body.h"
#include "girders/lookout.h"

#include "support/check.h"
#include "support/desk.h"
#include "support/yard.h"

SUITE(steering);

static struct desk *desk;
static struct desk_setup setup;

static void sit_down(struct image image)
{
    if (desk)
        desk_close(desk);
    desk = desk_play(stage_keep(painting_stage(image)), (struct game_setup){0}, setup);
}

static struct point feet(void)
{
    return scene_find(desk->seen, SPRITE_HERO)->place;
}

static bool is_alive(void)
{
    return desk->seen->status.phase == PHASE_PLAYING;
}

static void tap(uint32_t key, int ticks)
{
    desk_tap(desk, key);
    desk_wait(desk, ticks);
}

static void hold_until(uint32_t key, int x)
{
    desk_press(desk, key);
    for (int ticks = 0; feet().x != x; ticks++) {
        cr_assert(ticks < 600, "it is at x=%d", feet().x);
        desk_wait(desk, 1);
    }
}

/* The floor is at y=120, and one above it at y=80. */
static struct image with_ladder_at(int x)
{
    struct image image = yard_floor();
    painting_ramp(&image, 0, 224, 80, 0);
    painting_ladder(&image, x - 4, 88, 120);
    return image;
}

/* It starts at x=30 on a girder that ends at `end_x`, far above the floor. */
static struct image on_a_ledge(int end_x)
{
    struct image image = image_make(224, 200);
    painting_ramp(&image, 0, end_x, 100, 0);
    painting_ramp(&image, 0, 224, 192, 0);
    painting_ramp(&image, 200, 224, 12, 0);
    painting_mark(&image, 30, 96, PAINT_START);
    painting_mark(&image, 212, 6, PAINT_GOAL);
    return image;
}

Test(steering, taps_stop_at_a_ledge_but_a_held_key_walks_off_it)
{
    for (int gap_ticks = 8; gap_ticks < 60; gap_ticks += 7) {
        sit_down(on_a_ledge(80));
        for (int i = 0; i < 20; i++)
            tap(SPECIAL_RIGHT, gap_ticks);
        cr_assert(is_alive() && feet().x == 79 && feet().y == 100, "%d: x=%d", gap_ticks, feet().x);
    }
    desk_wait(desk, 90);
    desk_press(desk, SPECIAL_RIGHT);
    desk_wait(desk, 120);
    assert_is(desk->seen->status.news, NEWS_FELL);
}

Test(steering, a_held_key_never_stalls_and_stops_within_4_px)
{
    sit_down(yard_floor());
    desk_press(desk, SPECIAL_RIGHT);
    desk_wait(desk, 120);
    assert_within(feet().x, 149, 150);
    int x = feet().x;
    desk_release(desk, SPECIAL_RIGHT);
    desk_wait(desk, 60);
    assert_within(feet().x - x, 0, 4);
}

Test(steering, whoever_jumps_onto_a_lift_and_lets_go_stays_on_it)
{
    int landings = 0;
    for (int wait = 0; wait < 128; wait += 3) {
        struct image image = on_a_ledge(100);
        painting_add(&image, (struct box){116, 24, 24, 150}, PAINT_LIFT_UP);
        sit_down(image);
        tap(SPECIAL_ENTER, 6 + wait);
        hold_until(SPECIAL_RIGHT, 88);
        tap(' ', 3);
        desk_release(desk, SPECIAL_RIGHT);
        while (scene_find(desk->seen, SPRITE_HERO)->pose == HERO_JUMP && is_alive())
            desk_wait(desk, 1);
        if (!is_alive())
            continue;
        landings++;
        desk_wait(desk, 80);
        insist(is_alive() && feet().x >= 112 && feet().x < 140, "after %d ticks, x=%d", wait,
               feet().x);
    }
    cr_assert(landings >= 10);
}

Test(steering, the_opposite_key_stops_a_guess_and_turns_a_held_run)
{
    sit_down(yard_floor());
    tap(SPECIAL_RIGHT, 20);
    tap(SPECIAL_LEFT, 90);
    assert_within(feet().x, 49, 51);
    hold_until(SPECIAL_RIGHT, 120);
    desk_release(desk, SPECIAL_RIGHT);
    desk_press(desk, SPECIAL_LEFT);
    desk_wait(desk, 60);
    assert_within(feet().x, 59, 63);
}

Test(steering, stopping_never_takes_a_ladder)
{
    for (const uint32_t *key = (const uint32_t[]){SPECIAL_LEFT, SPECIAL_DOWN, 0}; *key; key++)
        for (int ticks = 10; ticks < 40; ticks += 4) {
            struct image image = on_a_ledge(200);
            painting_ladder(&image, 56, 108, 192);
            sit_down(image);
            tap(SPECIAL_RIGHT, ticks);
            tap(*key, 90);
            cr_assert(feet().y == 100 && abs(feet().x - 30 - ticks) <= 1, "x=%d y=%d", feet().x,
                      feet().y);
        }
}

Test(steering, up_takes_the_nearest_ladder_within_24_px_on_either_side)
{
    for (setup.has_releases = false;; setup.has_releases = true) {
        for (int x = 6; x <= 66; x += 6) {
            sit_down(with_ladder_at(x));
            tap(SPECIAL_UP, 90);
            bool is_near = abs(x - 30) <= 24;
            cr_assert(feet().x == (is_near ? x : 30) && (feet().y < 120) == is_near,
                      "%d: x=%d y=%d", x, feet().x, feet().y);
        }
        struct image image = with_ladder_at(50);
        painting_ladder(&image, 12, 88, 120);
        sit_down(image);
        tap(SPECIAL_UP, 60);
        assert_is(feet().x, 16);
        if (setup.has_releases)
            break;
    }
}

Test(steering, a_turn_that_is_pressed_early_waits_for_its_moment)
{
    for (int early_px = 10; early_px <= 90; early_px += 20) {
        struct image image = with_ladder_at(180);
        painting_ladder(&image, early_px > 60 ? 140 : 46, 110, 120); /* a broken one */
        sit_down(image);
        hold_until(SPECIAL_RIGHT, 180 - early_px);
        desk_release(desk, SPECIAL_RIGHT);
        desk_press(desk, SPECIAL_UP);
        desk_wait(desk, early_px + 50);
        cr_assert(feet().x == 180 && feet().y < 104, "%d px early: x=%d y=%d", early_px, feet().x,
                  feet().y);
        desk_release(desk, SPECIAL_UP);
        tap(SPECIAL_LEFT, 120);
        cr_assert(feet().x < 160 && feet().y == 80, "x=%d y=%d", feet().x, feet().y);
    }
}

Test(steering, a_turn_finishes_a_climb_that_one_tap_left_half_done)
{
    sit_down(with_ladder_at(30));
    tap(SPECIAL_UP, 120);
    assert_within(feet().y, 95, 110);
    tap(SPECIAL_RIGHT, 180);
    cr_assert(feet().y == 80 && feet().x > 50, "x=%d y=%d", feet().x, feet().y);
}

Test(steering, a_turn_on_a_ladder_is_taken_at_a_floor_that_the_ladder_goes_on_through)
{
    struct image image = with_ladder_at(30);
    painting_ladder(&image, 26, 60, 80);
    sit_down(image);
    desk_press(desk, SPECIAL_UP);
    desk_wait(desk, 60);
    desk_release(desk, SPECIAL_UP);
    tap(SPECIAL_RIGHT, 120);
    cr_assert(feet().x > 45 && feet().y == 80, "x=%d y=%d", feet().x, feet().y);
}

Test(steering, a_jump_after_a_tap_ends_in_a_stop_and_after_a_held_run_runs_on_carefully)
{
    sit_down(on_a_ledge(200));
    tap(SPECIAL_RIGHT, 6);
    tap(' ', 120);
    assert_is(feet().x, 30 + 6 + HERO_JUMP_TICKS);
    hold_until(SPECIAL_RIGHT, 120);
    tap(' ', 300);
    cr_assert(is_alive() && feet().x == 199);
}

Test(steering, three_keys_jump_left_up_and_right)
{
    for (int has_releases = 0; has_releases < 2; has_releases++) {
        setup.has_releases = has_releases;
        sit_down(yard_floor());
        tap('c', 60);
        tap('c', 60);
        tap('z', 60);
        tap('x', 20);
        cr_assert(feet().x == 30 + HERO_JUMP_TICKS && feet().y == 120 - HERO_JUMP_PX);
    }
}

Test(steering, with_repeats_off_a_press_walks_until_it_is_stopped_and_a_double_tap_leaves_a_ledge)
{
    setup.delay_ms = -1;
    sit_down(on_a_ledge(200));
    desk->studio->session->controls.repeats.setting.is_off = true;
    tap(SPECIAL_RIGHT, 100);
    tap(SPECIAL_LEFT, 60);
    assert_within(feet().x, 129, 131);
    tap(SPECIAL_RIGHT, 200);
    cr_assert(is_alive() && feet().x == 199);
    tap(SPECIAL_RIGHT, 10);
    tap(SPECIAL_RIGHT, 80);
    assert_is(desk->seen->status.news, NEWS_FELL);
}

static void look_for_ladders_everywhere(const struct layout *layout, int number)
{
    struct ground ground = layout_ground(layout, 0, 0);
    for (struct point at = {4, 8}; at.y < ground.grid->height; at.y++)
        for (at.x = 4; at.x < ground.grid->right - 4; at.x += 16)
            for (int wish = -1; wish <= 1 && body_stands(&ground, at); wish += 2) {
                int x = lookout_whole_ladder(&ground, at, 1, wish, 16);
                insist(x == 0 || (x >= at.x && x <= at.x + 16), "in %d, from x=%d y=%d", number,
                       at.x, at.y);
            }
}

/* Some end inside a girder, where climbing on goes nowhere. */
Test(steering, looking_for_a_whole_ladder_always_ends)
{
    yard_visit_campaign(look_for_ladders_everywhere);
    for (uint64_t seed = 0; seed < 60; seed++)
        look_for_ladders_everywhere(&yard_open(yard_jumble(seed), seed)->layout, (int)seed);
}

/* Random taps, at a rate that no keyboard repeats at, from every floor that they lead to. */
Test(steering, no_tap_ends_in_a_fall_on_any_stage_without_belts_or_lifts)
{
    static const uint32_t keys[] = {SPECIAL_LEFT, SPECIAL_RIGHT, SPECIAL_UP, SPECIAL_UP,
                                    SPECIAL_DOWN};
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct random random = random_from(seed, 0);
        struct image image = yard_jumble(seed);
        image_fill(&image, (struct box){20, 0, 14, 16}, 0); /* the source of barrels */
        sit_down(image);
        for (int i = 0; i < 60; i++) {
            tap(keys[random_between(&random, 0, COUNT_OF(keys) - 1)],
                random_between(&random, 14, 60));
            insist(scene_find(desk->seen, SPRITE_HERO)->pose != HERO_JUMP, "seed %d, tap %d",
                   (int)seed, i);
        }
    }
}

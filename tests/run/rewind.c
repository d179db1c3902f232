#include "run/resume.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/yard.h"

SUITE(rewind);

static const struct desk_setup far = {.has_releases = true, .round_trip_ms = 200};

static struct desk *play_image(struct image image, struct desk_setup setup)
{
    return desk_play(stage_keep(painting_stage(image)), (struct game_setup){0}, setup);
}

static int x_seen(const struct desk *desk)
{
    return desk->seen->status.focus.x;
}

static void run_until(struct desk *desk, int x)
{
    desk_press(desk, SPECIAL_RIGHT);
    while (x_seen(desk) < x && desk->seen->status.phase == PHASE_PLAYING)
        desk_wait(desk, 1);
}

static int stop_from(struct desk_setup setup, int x)
{
    struct desk *desk = play_image(yard_floor(), setup);
    run_until(desk, x);
    desk_release(desk, SPECIAL_RIGHT);
    desk_wait(desk, 60);
    int past_px = x_seen(desk) - x;
    desk_close(desk);
    return past_px;
}

Test(rewind, the_hero_stops_where_it_does_with_no_delay_on_either_keyboard)
{
    for (int has_releases = 0; has_releases < 2; has_releases++)
        for (int x = 110; x < 120; x++) {
            int near_px = stop_from((struct desk_setup){.has_releases = has_releases}, x);
            assert_within(near_px, 0, has_releases ? 1 : 4);
            for (int round_trip_ms = 40; round_trip_ms <= 240; round_trip_ms += 40)
                assert_within(stop_from((struct desk_setup){has_releases, round_trip_ms,
                                                            .jitter_ms = x % 2 * 10},
                                        x),
                              near_px - 2, near_px + 2);
        }
}

Test(rewind, no_more_than_250_ms_is_made_up_for)
{
    assert_within(stop_from((struct desk_setup){.has_releases = true, .round_trip_ms = 400}, 110),
                  8, 10);
}

Test(rewind, with_no_delay_nothing_is_played_twice)
{
    struct desk *desk = play_image(yard_floor(), (struct desk_setup){.round_trip_ms = 6});
    run_until(desk, 100);
    cr_assert_null(desk->studio->shown->rewind.copy);
    desk_close(desk);
}

/* Whether a jump at this distance, as seen, clears a barrel. What is shown of it is checked too. */
static bool clears_barrel(struct desk_setup setup, int gap_px)
{
    struct image image = yard_floor();
    painting_mark(&image, 200, 116, PAINT_BARREL);
    struct desk *desk = play_image(image, setup);

    desk_press(desk, SPECIAL_RIGHT);
    bool was_hit = false;
    int score = 0;
    for (int ticks_left = -1; ticks_left != 0; ticks_left--) {
        const struct sprite *barrel = scene_find(desk->seen, SPRITE_BARREL);
        if (ticks_left < 0 && barrel && barrel->place.x - x_seen(desk) <= gap_px) {
            desk_tap(desk, ' ');
            ticks_left = 60;
        }
        desk_wait(desk, 1);
        insist(was_hit <= (desk->seen->status.phase != PHASE_PLAYING) &&
                   desk->seen->status.score >= score,
               "taken back");
        was_hit = desk->seen->status.phase != PHASE_PLAYING;
        score = desk->seen->status.score;
    }
    cr_assert(was_hit == (desk->studio->run->scene.status.phase != PHASE_PLAYING) &&
              (score > 0) != was_hit);
    desk_close(desk);
    return !was_hit;
}

Test(rewind, the_window_for_clearing_a_barrel_is_the_same_and_no_death_is_taken_back)
{
    for (int has_releases = 0; has_releases < 2; has_releases++) {
        int cleared = 0;
        int differences = 0;
        for (int gap_px = 6; gap_px < 66; gap_px++) {
            bool near = clears_barrel((struct desk_setup){.has_releases = has_releases}, gap_px);
            cleared += near;

            differences +=
                near !=
                clears_barrel((struct desk_setup){has_releases, .round_trip_ms = 200}, gap_px);
        }
        assert_within(cleared, 30, 55);
        assert_is(differences, 0);
    }
}

Test(rewind, a_fatal_drop_that_a_key_on_its_way_averts_is_never_shown)
{
    for (int x = 90; x < 112; x++) {
        struct image image = image_make(224, 200);
        painting_ramp(&image, 0, 100, 100, 0);
        painting_ramp(&image, 0, 224, 192, 0);
        painting_mark(&image, 30, 96, PAINT_START);
        painting_mark(&image, 212, 186, PAINT_GOAL);
        struct desk *desk = play_image(image, far);
        run_until(desk, min_int(x, 104));
        desk_release(desk, SPECIAL_RIGHT);
        int lowest_y = 0;
        for (int tick = 0; tick < 70; tick++) {
            desk_wait(desk, 1);
            lowest_y = max_int(lowest_y, desk->seen->status.focus.y + 8);
        }
        bool has_fallen = desk->seen->status.news == NEWS_FELL;
        cr_assert(has_fallen == (x >= 104) && (has_fallen || lowest_y <= 101),
                  "from x=%d, down to %d", x, lowest_y);
        desk_close(desk);
    }
}

Test(rewind, a_correction_is_eased_over_a_few_ticks)
{
    struct desk *desk = play_image(yard_floor(), far);
    run_until(desk, 100);
    desk_release(desk, SPECIAL_RIGHT);
    int moving_back = 0;
    for (int tick = 0, x = x_seen(desk); tick < 30; tick++, x = x_seen(desk)) {
        desk_wait(desk, 1);
        assert_within(x_seen(desk) - x, -5, 1);
        moving_back += x_seen(desk) < x;
    }
    assert_within(moving_back, 3, 7);
    desk_close(desk);
}

/* Random keys over an uneven link, with pauses. */
Test(rewind, replays_verify_and_resume_from_what_was_last_shown)
{
    static const uint32_t keys[] = {SPECIAL_LEFT, SPECIAL_RIGHT, SPECIAL_RIGHT, SPECIAL_UP,
                                    SPECIAL_DOWN, ' ',           'c',           'p'};
    for (int seed = 0; seed < 8; seed++) {
        struct random random = random_from((uint64_t)seed, 0);
        struct studio *studio = studio_open(80, 24, WORDS("--seed=7"));
        studio_play(studio, (struct run_request){.game = (enum game_kind)(seed % GAME_COUNT)});
        struct desk *desk =
            desk_open(studio, (struct desk_setup){seed / 2 % 2, 60 + 25 * seed, .jitter_ms = 40});
        desk_tap(desk, SPECIAL_RIGHT);
        for (int i = 0; i < 30; i++) {
            uint32_t key = keys[random_between(&random, 0, COUNT_OF(keys) - 1)];
            desk_wait(desk, 6);
            desk_press(desk, key);
            desk_wait(desk, key == 'p' ? 5 : random_between(&random, 1, 40));
            desk_release(desk, key);
        }
        rewind_finish(&studio->shown->rewind);
        struct scene last = studio->run->scene;
        bool is_over = last.status.phase != PHASE_PLAYING;
        desk_close(desk);
        assert_has(TUMBLEDOWN("replay", "--verify")->out,
                   sandbox_format("verified, score %d,", last.status.score));
        studio = studio_open(80, 24, NULL);
        cr_assert(is_over || (resume_run(studio->run, NULL, &(struct error){0}) &&
                              replay_fields_scenes_equal(&last, &studio->run->scene)));
        studio_close(studio);
    }
}

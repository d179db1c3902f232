#include "game/buttons.h"
#include "support/check.h"
#include "support/link.h"

SUITE(pacer);

static struct link link;

static int frame_of(void *bytes)
{
    return *(int *)bytes * random_between(&link.random, 60, 140) / 100;
}

static struct link_figures send_for(int seconds, int bytes)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        link_tick(&link, frame_of, &bytes);
    return link_take_figures(&link);
}

static struct link_figures settled(int kbit, int round_trip_ms, int bytes)
{
    link.kbit = kbit;
    link.round_trip_ms = round_trip_ms;
    send_for(5, bytes);
    return send_for(20, bytes);
}

Test(pacer, a_good_link_shows_every_tick_however_long_its_round_trip)
{
    for (int round_trip_ms = 0; round_trip_ms <= 600; round_trip_ms += 200)
        for (int jitter_ms = 0; jitter_ms <= 20; jitter_ms += 10) {
            link = (struct link){.jitter_ms = jitter_ms};
            assert_within(settled(0, round_trip_ms, 1500).frames_per_second, 60, 60);
        }
}

Test(pacer, a_slow_link_is_kept_full_with_little_lag)
{
    for (int jitter_ms = 0; jitter_ms <= 30; jitter_ms += 15) {
        link = (struct link){.jitter_ms = jitter_ms};
        struct link_figures figures = settled(256, 100, 580);
        assert_within(figures.frames_per_second, 45, 60);
        assert_within(figures.lag_ms_p95, 50, 130);
        link = (struct link){.jitter_ms = jitter_ms};
        figures = settled(128, 200, 580);
        assert_within(figures.frames_per_second, 22, 30);
        assert_within(figures.lag_ms_p95, 100, 200);
    }
}

Test(pacer, lag_does_not_grow_even_when_a_frame_takes_a_second)
{
    link = (struct link){0};
    int early = settled(32, 200, 4000).lag_ms_most;
    send_for(120, 4000);
    struct link_figures late = send_for(20, 4000);
    assert_within(late.lag_ms_most, 0, early + 100);
    assert_within(late.lag_ms_most, 0, 1700);
    assert_within(late.kbit, 25, 34);
}

Test(pacer, follows_a_link_that_changes_speed_and_round_trip)
{
    static const int changes[][2] = {{0, 20},    {128, 20}, {128, 400}, {1000, 400}, {256, 50},
                                     {256, 300}, {0, 600},  {64, 100},  {0, 5}};
    for (int jitter_ms = 0; jitter_ms <= 10; jitter_ms += 10) {
        link = (struct link){.jitter_ms = jitter_ms};
        for (int i = 0; i < COUNT_OF(changes); i++) {
            int kbit = changes[i][0];
            link.kbit = kbit;
            link.round_trip_ms = changes[i][1];
            send_for(5, 800);
            struct link_figures figures = settled(kbit, changes[i][1], 800);
            double possible = kbit ? min_real(kbit * 1000 / 8.0 / 800, 60) : 60;
            cr_expect(figures.frames_per_second > 0.8 * possible, "change %d: %g a second", i,
                      figures.frames_per_second);
            cr_expect(figures.lag_ms_p95 < changes[i][1] / 2 + 70 + (kbit ? 1120 * 8 / kbit : 0),
                      "change %d: %d ms", i, figures.lag_ms_p95);
        }
    }
}

Test(pacer, a_terminal_that_never_answers_is_not_paced)
{
    link = (struct link){.loses_answers = true};
    assert_within(settled(0, 0, 1500).frames_per_second, 60, 60);
    cr_assert_not(pacer_is_waiting(&link.pacer, link.now));
    assert_is(pacer_overdue(&link.pacer, link.now), 0);
}

Test(pacer, a_terminal_that_answers_only_one_of_the_queries_still_plays)
{
    link = (struct link){.ignored = QUERY_AFTER_FRAME, .round_trip_ms = 20};
    assert_within(send_for(3, 500).frames_per_second, 58, 60);
    assert_is(pacer_overdue(&link.pacer, link.now), 0);
    link = (struct link){.ignored = QUERY_BARE};
    assert_within(settled(0, 20, 800).frames_per_second, 60, 60);
    assert_within(settled(128, 20, 800).frames_per_second, 16, 21);
}

Test(pacer, a_link_whose_first_answer_takes_seconds_is_paced_from_then_on)
{
    link = (struct link){.kbit = 128, .round_trip_ms = 2500};
    send_for(30, 800);
    struct link_figures figures = send_for(20, 800);
    assert_within(figures.lag_ms_p95, 1250, 1500);
    assert_within(figures.frames_per_second, 10, 21);
}

Test(pacer, a_stall_stops_the_frames_and_lost_answers_do_not_stop_them_for_good)
{
    link = (struct link){0};
    settled(0, 50, 500);
    link.loses_answers = true;
    assert_within(send_for(3, 500).frames_per_second * 3, 0, 15);
    cr_assert(pacer_overdue(&link.pacer, link.now) > SECONDS(2));
    link.loses_answers = false;
    assert_within(settled(0, 50, 500).frames_per_second, 60, 60);
}

/* The real program on a pseudo-terminal, by a plain keyboard and over a long link. The edges of
 * each result are pinned on a modelled desk, where time is exact; see steering.c and rewind.c. */
#include "girders/hero.h"
#include "support/check.h"
#include "support/player.h"
#include "support/road.h"
#include "support/yard.h"

SUITE(fairness);

#define RELEASE_RIGHT "\033[1;1:3C"

static const micros_t LONGER_THAN_A_GUESS = MILLISECONDS(1000);

static struct player *player;

static int x_now(void)
{
    return player_reads(player, " x=");
}

static bool is_right_of(struct player *unused, const void *x)
{
    (void)unused;
    return x_now() >= *(const int *)x;
}

static bool is_above(struct player *unused, const void *y)
{
    (void)unused;
    return player_reads(player, " y=") <= *(const int *)y;
}

static void goes_to(const char *held, int x)
{
    cr_assert(player_holds_until(player, held, is_right_of, &x));
}

static void play(struct image image, struct player_setup setup)
{
    if (player)
        player_free(player);
    painting_save(image, "stage.png");
    player = player_start(setup,
                          WORDS(sandbox_program(), "girders", "stage.png", "--probes", "--seed=1"));
    cr_assert(player_waits_for(player, "Move to start"));
    player_idles(player,
                 MILLISECONDS(2 * setup.round_trip_ms + 50)); /* while the link is measured */
}

/* It starts at x=30 on a girder at y=100 that ends at x=64, far above the floor. */
static struct image ledge(void)
{
    struct image image = image_make(224, 200);
    painting_ramp(&image, 0, 64, 100, 0);
    painting_ramp(&image, 0, 224, 192, 0);
    painting_mark(&image, 30, 96, PAINT_START);
    painting_mark(&image, 212, 186, PAINT_GOAL);
    return image;
}

static void assert_stops_at_the_ledge_until_held(void)
{
    cr_assert(player_waits_for(player, "x=63 y=92"));
    player_idles(player, LONGER_THAN_A_GUESS);
    cr_assert(player_sees(player, "x=63 y=92"));
    cr_assert(player_holds_for(player, KEY_RIGHT, "TOO FAR TO FALL"));
}

Test(fairness, nothing_moves_until_the_first_key_and_that_key_acts)
{
    player = PLAY("girders", "--probes", "--seed=1");
    cr_assert(player_waits_for(player, "Move to start"));
    while (player_pump(player, MILLISECONDS(100)))
        continue;
    cr_assert_not(player_pump(player, MILLISECONDS(500)));
    int x = x_now();
    player_type(player, "c");
    goes_to(NULL, x + HERO_JUMP_TICKS);
    player_free(player);
}

Test(fairness, a_tap_stops_at_a_ledge_also_where_releases_are_promised_and_never_sent)
{
    for (int has_kitty = 0; has_kitty < 2; has_kitty++) {
        play(ledge(), (struct player_setup){.has_kitty = has_kitty});
        player_type(player, KEY_RIGHT);
        assert_stops_at_the_ledge_until_held();
    }
    player_free(player);
}

Test(fairness, a_running_jump_onto_a_lift_stays_on_it)
{
    struct image image = ledge();
    painting_add(&image, (struct box){80, 4, 60, 180}, PAINT_LIFT_DOWN);
    play(image, (struct player_setup){0});
    goes_to(KEY_RIGHT, 50);
    player_type(player, " ");
    goes_to(NULL, 139);
    player_idles(player, MILLISECONDS(300));
    cr_assert(x_now() == 139 && !player_sees(player, "floating"));
    player_free(player);
}

Test(fairness, a_tap_back_stops_and_a_tapped_jump_ends_in_a_stop)
{
    play(yard_floor(), (struct player_setup){0});
    player_type(player, KEY_RIGHT KEY_LEFT);
    player_idles(player, LONGER_THAN_A_GUESS);
    cr_assert(player_sees(player, "x=31 y=112"));
    player_type(player, KEY_RIGHT " ");
    goes_to(NULL, 32 + HERO_JUMP_TICKS);
    player_idles(player, LONGER_THAN_A_GUESS);
    assert_is(x_now(), 32 + HERO_JUMP_TICKS);
    player_free(player);
}

Test(fairness, up_takes_a_ladder_behind_and_turns_wait_for_their_moment)
{
    for (int ladder_x = 8; ladder_x <= 108; ladder_x += 100) {
        struct image image = yard_floor();
        painting_ramp(&image, 0, 224, 80, 0);
        painting_ladder(&image, ladder_x - 4, 88, 120);
        play(image, (struct player_setup){0});
        player_type(player, ladder_x < 30 ? KEY_UP : KEY_RIGHT KEY_UP);
        cr_assert(player_holds_until(player, NULL, is_above, &(int){106}) && x_now() == ladder_x);
        player_type(player, KEY_UP KEY_RIGHT);
        goes_to(NULL, ladder_x + 20);
        cr_assert(player_sees(player, "y=72"));
    }
    player_free(player);
}

Test(fairness, three_keys_jump_left_up_and_right)
{
    play(yard_floor(), (struct player_setup){0});
    int x = x_now();
    for (const char *const *key = WORDS("c", "x", "z"); *key; key++) {
        player_type(player, *key);
        cr_assert(player_holds_until(player, NULL, is_above, &(int){106}));
        x += HERO_JUMP_TICKS * ((**key == 'c') - (**key == 'z'));
        cr_assert(player_waits_for(player, sandbox_format("x=%d y=112", x)));
    }
    player_free(player);
}

Test(fairness, with_repeats_off_one_press_walks_on)
{
    painting_save(yard_floor(), "stage.png");
    player = PLAY("girders", "stage.png", "--probes", "--repeat=off");
    cr_assert(player_waits_for(player, "Move to start"));
    player_type(player, KEY_RIGHT);
    goes_to(NULL, 110);
    player_free(player);
}

Test(fairness, a_hero_who_starts_beside_a_barrel_has_3_s)
{
    struct image image = yard_floor();
    painting_mark(&image, 20, 116, PAINT_BARREL);
    play(image, (struct player_setup){0});
    player_type(player, KEY_DOWN);
    cr_assert(player_waits_for(player, "OUCH!"));
    assert_is(player_quits(player), 0);
    player_free(player);
    const char *length = strstr(TUMBLEDOWN("replay", "--verify")->out, "stage, ");
    cr_assert(length && strtod(length + strlen("stage, "), NULL) > 3);
}

/* A busy machine delays this test's own keys, so it has a few tries. */
Test(fairness, at_200_ms_the_hero_stops_where_it_was_seen_to_be)
{
    for (int has_releases = 0; has_releases < 2; has_releases++) {
        int past_px = 99;
        int most_px = has_releases ? 3 : 7;
        for (int try = 0; try < 4 && past_px > most_px; try++) {
            play(yard_floor(),
                 (struct player_setup){.has_kitty = has_releases, .round_trip_ms = 200});
            player_type(player, has_releases ? "\033[13;1:3u" KEY_RIGHT : "");
            goes_to(has_releases ? NULL : KEY_RIGHT, 100);
            int seen_x = x_now();
            player_type(player, has_releases ? RELEASE_RIGHT : "");
            player_idles(player, LONGER_THAN_A_GUESS);
            past_px = abs(x_now() - seen_x);
        }
        assert_within(past_px, 0, most_px);
        assert_is(player_quits(player), 0);
        assert_is(TUMBLEDOWN("replay", "--verify")->status, 0);
    }
    player_free(player);
}

Test(fairness, at_200_ms_a_stop_at_the_very_edge_shows_no_fall)
{
    bool has_stopped = false;
    for (int try = 0; try < 4 && !has_stopped; try++) {
        play(ledge(), (struct player_setup){.has_kitty = true, .round_trip_ms = 200});
        player_type(player, "\033[13;1:3u" KEY_RIGHT);
        goes_to(NULL, 62);
        player_type(player, RELEASE_RIGHT);
        int lowest_y = 0;
        for (int i = 0; i < 200; i++) {
            player_idles(player, MILLISECONDS(4));
            lowest_y = max_int(lowest_y, player_reads(player, " y="));
        }
        has_stopped = player_sees(player, " y=92 ");
        cr_assert(!has_stopped || lowest_y <= 93);
    }
    cr_assert(has_stopped);
    player_free(player);
}

static struct image barrel_run(void)
{
    struct image image = yard_floor();
    painting_mark(&image, 200, 116, PAINT_BARREL);
    return image;
}

/* For a hero who runs from the start, by the rules alone. */
static int last_x_to_jump_from(void)
{
    int last_x = 0;
    for (int x = 31; x < 180; x++) {
        struct yard *yard = yard_open(barrel_run(), 1);
        yard_run(yard, BUTTON_RIGHT, x - yard->state.hero.feet.x);
        yard_run(yard, BUTTON_RIGHT | BUTTON_JUMP, 1);
        yard_run(yard, BUTTON_RIGHT, HERO_JUMP_TICKS);
        last_x = yard->state.phase == PHASE_PLAYING && yard->state.score > 0 ? x : last_x;
    }
    return last_x;
}

Test(fairness, at_200_ms_a_jump_at_the_last_moment_clears_a_barrel)
{
    int x = last_x_to_jump_from();
    bool has_cleared = false;
    for (int try = 0; try < 4 && !has_cleared; try++) {
        play(barrel_run(), (struct player_setup){.round_trip_ms = 200});
        goes_to(KEY_RIGHT, x - 2);
        player_type(player, " ");
        player_idles(player, LONGER_THAN_A_GUESS);
        has_cleared = x_now() > x + HERO_JUMP_TICKS;
    }
    cr_assert(x > 0 && has_cleared);
    player_free(player);
}

static bool is_free(struct player *driver, const void *unused)
{
    (void)unused;
    return !player_sees(driver, "STUCK");
}

Test(fairness, a_stuck_cart_is_warned_and_backs_out)
{
    struct image image = road_level(1000);
    painting_add(&image, (struct box){200, ROAD_GROUND_Y - 90, 50, 28}, PAINT_ROCK);
    painting_save(image, "beam.png");
    player = PLAY("hills", "beam.png");
    cr_assert(player_waits_for(player, "Move to start"));
    player_type(player, KEY_UP);
    cr_assert(player_waits_for(player, "STUCK"));
    player_type(player, KEY_DOWN);
    cr_assert(player_holds_until(player, KEY_LEFT, is_free, NULL));
    cr_assert_not(player_sees(player, "WEDGED"));
    player_free(player);
}

Test(fairness, hills_plays_with_no_key_held_restarts_in_mid_run_and_tries_the_same_hills_again)
{
    player = PLAY("hills");
    cr_assert(player_waits_for(player, "Move to start"));
    player_type(player, KEY_UP KEY_UP KEY_UP);
    cr_assert(player_waits_for(player, "BEST 9 m"));
    for (const char *const *key = WORDS("t", "r"); *key; key++) {
        player_type(player, *key);
        cr_assert(player_waits_for(player, "Move to start") && player_waits_for(player, " 0 m "));
        player_type(player, KEY_UP KEY_UP);
        cr_assert(player_waits_for(player, " 2 m "));
    }
    player_type(player, "r");
    assert_is(player_quits(player), 0);
    player_free(player);
    long seeds[3];
    const char *line = TUMBLEDOWN("scores")->out;
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        line = strchr(strstr(line, "Z\t") + 2, '\t');
        seeds[i] = strtol(line, NULL, 10);
    }
    assert_is((seeds[0] == seeds[1]) + (seeds[0] == seeds[2]) + (seeds[1] == seeds[2]), 1);
}

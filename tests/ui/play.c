/* The real program, played on a pseudo-terminal. */
#include "ui/playing.h"

#include <signal.h>
#include <unistd.h>

SUITE(play);

static bool is_right_of(struct player *player, const void *x)
{
    return player_reads(player, " x=") > *(const int *)x;
}

Test(play, a_girders_stage_is_won_with_held_keys_and_its_score_is_kept)
{
    struct image image = painting_two_floors();
    painting_add(&image, (struct box){124, 116, 8, 4}, PAINT_GIRDER); /* a kerb, at the ladder */
    struct player *player = play_image(image, (struct player_setup){0}, "--name=Ada");
    cr_assert(player_sees(player, "Down stop"));
    cr_assert(player_holds_for(player, KEY_RIGHT, "x=120 y=112"));
    cr_assert(player_holds_for(player, KEY_UP, "x=120 y=80"));
    cr_assert(player_holds_for(player, "a", "STAGE CLEAR"));
    cr_assert(player_waits_for(player, "YOU WIN!"));
    int score = player_reads(player, "Score ");
    player_type(player, "r");
    cr_assert(player_waits_for(player, "x=30 y=112"));
    assert_is(player_reads(player, "BEST "), score);
    quit_cleanly(player);
    assert_has(TUMBLEDOWN("scores")->out,
               sandbox_format("girders\ttwo\tnormal\t1\t%d\tAda\t", score));
}

Test(play, the_crate_is_lost_and_one_key_starts_again)
{
    struct player *player = PLAY("hills", "--seed=1", "--record=run.replay");
    cr_assert(player_waits_for(player, "FUEL"));
    cr_assert(player_holds_for(player, " ", "GAME OVER"));
    cr_assert(player_waits_for(player, "CRATE LOST"));
    int metres = player_reads(player, "Distance ");
    int score = player_reads(player, "Score ");
    player_type(player, "r");
    cr_assert(player_waits_for(player, " 0 m "));
    cr_assert(metres > 20 && player_reads(player, "BEST ") == metres);
    quit_cleanly(player);
    assert_has(TUMBLEDOWN("replay", "--verify", "run.replay")->out,
               sandbox_format("verified, score %d,", score));
    assert_is(sandbox_count_files("run-2.replay"), 1);
}

Test(play, the_kitty_protocol_and_the_mouse_hold_with_no_repeats)
{
    struct player *player = play_two_floors((struct player_setup){.has_kitty = true}, NULL);
    player_type(player, "\033[13;1:3u"); /* the release of the key that started it */
    cr_assert(player_waits_for_no(player, "Down stop"));
    player_type(player, "\033[1;129C");
    cr_assert(player_waits_for(player, "x=220"));
    player_type(player, "\033[1089::99;5u");
    assert_is(player_waits_for_exit(player), 0);
    cr_assert_null(player_finds_left_behind(player));
    player_free(player);
    player = PLAY("hills", "--seed=1");
    cr_assert(player_waits_for(player, "FUEL"));
    player_type(player, "\033[<0;5;5M");
    cr_assert(player_waits_for(player, "GAME OVER"));
    quit_cleanly(player);
}

Test(play, a_paused_game_sends_nothing_and_help_and_the_map_pause_it)
{
    struct player *player = play_two_floors((struct player_setup){0}, "--bind=pause=x");
    player_type(player, "x");
    cr_assert(player_waits_for(player, "x or Enter to go on") && !player_sees(player, "(none)"));
    while (player_pump(player, MILLISECONDS(100)))
        continue;
    cr_assert_not(player_pump(player, MILLISECONDS(400)));
    player_type(player, "\014");
    cr_assert(player_pump(player, SECONDS(30)));
    player_type(player, "?");
    cr_assert(player_waits_for(player, "climb up to your cat"));
    player_type(player, "\t");
    cr_assert(player_waits_for_no(player, "your cat") && player_sees(player, "Esc back"));
    player_type(player, "\033");
    cr_assert(player_waits_for(player, "PAUSED"));
    player_type(player, "x");
    cr_assert(player_holds_until(player, "l", is_right_of, &(int){40}));
    quit_cleanly(player);
}

Test(play, losing_focus_a_resize_or_a_stalled_link_pauses_and_then_counts_down)
{
    struct player *player = PLAY("girders", "--seed=1");
    cr_assert(player_waits_for(player, "STAGE 1: FIRST SHIFT"));
    player_type(player, KEY_DOWN "\033[O");
    go_on_after_counting(player);
    player_resize(player, 120, 40);
    go_on_after_counting(player);
    cr_assert(emulator_look(&player->screen, 1, 39).letter == 'A' &&
              emulator_look(&player->screen, 118, 0).letter == 't');
    usleep(1600 * 1000); /* the stall itself */
    go_on_after_counting(player);
    quit_cleanly(player);
}

Test(play, watch_reloads_a_saved_stage_and_keeps_the_last_good_one)
{
    struct player *player = play_two_floors((struct player_setup){0}, "--watch");
    cr_assert(player_holds_for(player, KEY_RIGHT, "x=220 y=112"));
    sandbox_write_text("two.png", "\x89PNG\r\n");
    cr_assert(player_waits_for(player, "two.png: the PNG file is cut off"));
    cr_assert(player_waits_for(player, "x=220 y=112"));
    struct image image = painting_two_floors();
    painting_add(&image, (struct box){200, 115, 24, 5}, PAINT_GIRDER);
    painting_save(image, "two.png");
    cr_assert(player_waits_for(player, "x=220 y=107") && player_waits_for_no(player, "cut off"));
    quit_cleanly(player);
    assert_is(sandbox_count_files("tumbledown/replays/*"), 0);
}

static void choose(struct player *player, const char *item)
{
    const char *chosen = sandbox_format("> %s", item);
    cr_assert(player_waits_for(player, item));
    for (int step = 0; step < 40 && !player_sees(player, chosen); step++) {
        char before[32];
        snprintf(before, sizeof before, "%.16s", strstr(emulator_text(&player->screen), "> "));
        player_type(player, KEY_DOWN);
        cr_assert(player_waits_for_no(player, before));
    }
    player_type(player, "\r");
}

Test(play, the_menu_leads_to_games_stages_scores_and_replays)
{
    painting_save(painting_two_floors(), "tumbledown/stages/my-own.png");
    sandbox_write_text("tumbledown/reached.txt", "dockside\n");
    sandbox_write_text("tumbledown/config", "name Config\nseed 1\nascii\n");
    struct player *player = PLAY("--name=Ada");
    choose(player, "Help");
    cr_assert(player_waits_for(player, "keep the crate"));
    player_type(player, " ");
    choose(player, "Speed: normal");
    choose(player, "Stages and courses");
    cr_assert(player_waits_for(player, "10 more to reach") &&
              player_waits_for(player, "dockside") && !player_sees(player, "bakery"));
    choose(player, "my-own");
    cr_assert(player_waits_for(player, "MY OWN"));
    player_type(player, "dpm");
    cr_assert(player_waits_for(player, "> my-own"));
    player_type(player, "m");
    choose(player, "Hills");
    cr_assert(player_holds_for(player, KEY_RIGHT, "GAME OVER") &&
              player_waits_for(player, "Seed 1 "));
    player_type(player, "m");
    choose(player, "Scores");
    choose(player, "hills endless, relaxed");
    cr_assert(player_waits_for(player, "Enter plays the replay") &&
              player_waits_for(player, "Ada"));
    player_type(player, "\r");
    cr_assert(player_waits_for(player, "REPLAY 0:00"));
    player_type(player, "m");
    cr_assert(player_waits_for(player, "Enter plays the replay"));
    player_type(player, "mm");
    choose(player, "Today's hills");
    cr_assert(player_waits_for(player, "FUEL"));
    quit_cleanly(player);
}

Test(play, a_replay_pauses_seeks_and_changes_speed_at_any_size)
{
    struct player *player =
        player_start((struct player_setup){.columns = 130, .rows = 40},
                     WORDS(sandbox_program(), "replay",
                           sandbox_source("tests/samples/girders-format-1.replay")));
    cr_assert(player_waits_for(player, "REPLAY 0:00"));
    player_type(player, "p0" KEY_RIGHT KEY_RIGHT KEY_RIGHT KEY_LEFT ".,");
    cr_assert(player_waits_for(player, "PAUSED 0:10"));
    player_resize(player, 60, 15);
    player_type(player, "9" KEY_UP "++" KEY_DOWN " ");
    cr_assert(player_waits_for(player, "x4") && player_waits_for(player, "END OF REPLAY"));
    player_type(player, "r");
    cr_assert(player_waits_for_no(player, "END OF"));
    quit_cleanly(player);
}

Test(play, a_run_goes_on_after_a_hang_up_or_kill_9)
{
    struct player *player = play_two_floors((struct player_setup){0}, NULL);
    cr_assert(player_holds_for(player, KEY_LEFT, "x=4 "));
    close(player->master);
    player->master = -1;
    cr_assert(player_waits_for_exit(player) >= 0);
    player_free(player);
    unlink("two.png");
    player = PLAY("resume", "--probes");
    cr_assert(player_waits_for(player, "x=4 y=112"));
    go_on_after_counting(player);
    cr_assert(player_holds_until(player, KEY_RIGHT, is_right_of, &(int){180}));
    int x = player_reads(player, " x=");
    player_free(player);
    player = PLAY("resume", "--probes");
    cr_assert(player_waits_for(player, "PAUSED"));
    cr_assert(player_holds_until(player, NULL, is_right_of, &(int){x - 120}));
    quit_cleanly(player);
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "unfinished");
}

Test(play, a_home_that_cannot_be_written_never_ends_a_game)
{
    sandbox_write_text("tumbledown", "a file, where the folder should be");
    struct player *player = PLAY("hills", "--seed=1");
    cr_assert(player_waits_for(player, "not being saved"));
    cr_assert(player_holds_for(player, " ", "GAME OVER"));
    assert_is(player_quits(player), 0);
    cr_assert(player_sees(player, "tumbledown: "));
    player_free(player);
}

#include "support/check.h"
#include "support/ledger.h"

SUITE(pages);

static struct studio *open_title(int columns, int rows)
{
    struct studio *studio = studio_open(columns, rows, WORDS("--seed=4"));
    title_open(studio->session);
    return studio;
}

/* In either game the key is a button, and so makes it a run. */
static void tick(struct studio *studio, int ticks)
{
    studio_press(studio, SPECIAL_RIGHT);
    while (ticks-- > 0)
        studio_tick(studio);
}

static void leave_for_menu(struct studio *studio)
{
    studio_press(studio, 'p');
    studio_press(studio, 'm');
}

Test(pages, the_help_and_the_map_return_to_a_pause_if_they_were_opened_from_one)
{
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Girders");
    tick(studio, 10);
    for (int is_paused = 0; is_paused < 2; is_paused++) {
        for (const char *keys = is_paused ? "p?\t" : "?\t"; *keys; keys++)
            studio_press(studio, *keys == '\t' ? SPECIAL_TAB : (uint32_t)*keys);
        studio_press(studio, SPECIAL_ESCAPE);
        assert_is(studio_tick_period(studio) == 0, is_paused);
        assert_is(strstr(studio_text(studio), "PAUSED") != NULL, is_paused);
    }
    studio_close(studio);
}

Test(pages, a_run_waits_while_the_menus_are_open)
{
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Girders");
    const struct page *play = studio->session->top;
    tick(studio, 200);
    studio_press(studio, 'p');
    char *paused = strdup(studio_text(studio));
    studio_press(studio, 'm');
    assert_has(studio_text(studio), "> Resume your run");
    studio_choose(studio, "Latest replay");
    while (studio_tick_period(studio))
        studio_tick(studio);
    assert_has(studio_text(studio), "the run was left here");
    studio_press(studio, SPECIAL_ESCAPE);
    studio_choose(studio, "Resume your run");
    cr_assert(studio->session->top == play);
    cr_assert_str_eq(studio_text(studio), paused);
    studio_press(studio, SPECIAL_ENTER);
    assert_has(studio_text(studio), "READY");
    tick(studio, 72 + 100);
    studio_close(studio);
    free(paused);
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "5.0 s");
    assert_is(sandbox_count_files("tumbledown/replays/*"), 1);
}

Test(pages, starting_another_run_leaves_the_waiting_one_to_be_resumed)
{
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Girders");
    tick(studio, 100);
    leave_for_menu(studio);
    studio_choose(studio, "Hills");
    leave_for_menu(studio); /* before it has been played */
    studio_choose(studio, "Resume your run");
    assert_has(studio_text(studio), "LIVES");
    studio_close(studio);
}

Test(pages, the_menu_lists_the_unfinished_runs_to_resume_or_to_end)
{
    ledger_copy_old("home", "tumbledown");
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Girders");
    tick(studio, 100);
    leave_for_menu(studio);
    const struct page *waiting = studio->session->aside;
    studio_choose(studio, "Unfinished runs: 4");
    assert_has(studio_text(studio), "girders campaign, rules 1    5300  stage 2");
    studio_choose(studio, "girders campaign   ");
    cr_assert(studio->session->top == waiting);
    studio_press(studio, 'm');
    studio_choose(studio, "Unfinished runs: 4");
    for (const char *key = "ejee"; *key; key++)
        studio_press(studio, (uint32_t)*key);
    assert_is(sandbox_count(studio_text(studio), "hills endless"), 0);
    studio_choose(studio, "girders campaign, rules 1    5300");
    assert_has(studio_text(studio), "bakery");
    studio_close(studio);
    struct ledger ledger = ledger_read(NULL);
    cr_assert(ledger.total_score == 8700 + 1910 && ledger.unfinished == 3);
}

Test(pages, the_narrowest_window_still_shows_each_boards_score)
{
    ledger_copy_old("home", "tumbledown");
    struct studio *studio = open_title(40, 12);
    studio_choose(studio, "Unfinished");
    assert_has(studio_text(studio), "5300  stage 2 ");
    studio_press(studio, SPECIAL_ESCAPE);
    studio_choose(studio, "Scores");
    assert_has(studio_text(studio), "girders campaign, r    5700  Zo");
    studio_close(studio);
}

Test(pages, a_board_shows_ranks_and_the_latest_run_however_low)
{
    struct studio *studio = open_title(80, 24);
    studio_draw(studio);
    for (int i = 0; i < 120; i++)
        ledger_file(&studio->context.records, ledger_entry("Ada", 1000 - i, NULL), 1);
    ledger_file(&studio->context.records, ledger_entry("Ada", 5, "2001-01-01"), 1);
    studio_choose(studio, "Scores");
    studio_choose(studio, "hills endless");
    assert_has(studio_text(studio), "  10     991  Ada");
    assert_has(studio_text(studio), " 120     881  Ada                  88 m  2027-01-02  latest");
    studio_press(studio, SPECIAL_ESCAPE);
    studio_choose(studio, "Earlier days");
    studio_choose(studio, "hills daily-2001-01-01");
    assert_has(studio_text(studio), "1 run.");
    studio_close(studio);
}

Test(pages, a_name_and_a_speed_that_are_chosen_at_home_last_and_options_win_over_them)
{
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Speed: normal");
    studio_choose(studio, "Name: tester");
    for (const char *key = "\025\rq\177Quin\r"; *key; key++)
        studio_press(studio, (uint32_t)*key);
    studio_close(studio);
    for (int has_options = 0; has_options < 2; has_options++) {
        studio = studio_open(80, 24, has_options ? WORDS("--name=Al") : NULL);
        studio->context.options.has_speed = has_options;
        studio_play(studio, (struct run_request){.game = GAME_HILLS});
        cr_assert_str_eq(studio->run->header.player, has_options ? "Al" : "Quin");
        assert_is(studio->run->header.board.is_relaxed, !has_options);
        studio_close(studio);
    }
}

Test(pages, each_returns_to_the_one_that_opened_it_with_the_same_item_chosen)
{
    struct studio *studio = open_title(80, 24);
    studio_choose(studio, "Stages and courses");
    studio_choose(studio, "dune-leap");
    leave_for_menu(studio);
    studio_press(studio, '?');
    assert_has(studio_text(studio), "keep the crate");
    studio_press(studio, SPECIAL_ESCAPE);
    assert_has(studio_text(studio), "> dune-leap");
    studio_press(studio, SPECIAL_ESCAPE);
    assert_has(studio_text(studio), "> Stages and courses");
    studio_press(studio, SPECIAL_ESCAPE);
    cr_assert_not(studio->session->must_quit);
    studio_close(studio);
}

Test(pages, trying_the_same_hills_again_brings_the_ghost)
{
    struct studio *studio = studio_open(80, 24, NULL);
    studio_play(studio, (struct run_request){.game = GAME_HILLS});
    for (const char *key = "ttr"; *key; key++) {
        studio_press(studio, SPECIAL_UP);
        studio_press(studio, SPECIAL_UP);
        tick(studio, 120 - 10 * (int)strlen(key));
        uint64_t seed = studio->run->header.seed;
        studio_press(studio, (uint32_t)*key);
        tick(studio, 1);
        assert_is(studio->run->header.seed == seed, *key == 't');
        assert_is(ghost_scene(&studio->run->ghost, 0) != NULL, *key == 't');
    }
    studio_close(studio);
}

Test(pages, each_stage_of_a_run_waits_for_a_key)
{
    struct studio *studio = studio_open(80, 24, WORDS("--seed=4"));
    studio_play(studio, (struct run_request){.game = GAME_GIRDERS});
    tick(studio, 1);
    struct run *run = studio->run;
    while (run->scene.status.phase != PHASE_WINNING)
        run_step(run, run->leg.game->type->autopilot(run->leg.game));
    while (studio_tick_period(studio))
        studio_tick(studio);
    cr_assert(run->leg.ticks == 0 && strstr(studio_text(studio), "STAGE 2: BAKERY"));
    studio_close(studio);
    studio = open_title(80, 24);
    studio_choose(studio, "Stages and courses");
    assert_has(studio_text(studio), "bakery");
    studio_close(studio);
}

/* A page must paint every cell, or what was there before shows through. */
Test(pages, nothing_of_the_page_before_is_left_at_any_size)
{
    static const uint32_t keys[] = {'?', ' ', SPECIAL_ENTER, '?', '\t', 'p', 'p', 'm'};
    for (int columns = 40; columns <= 160; columns += 15)
        for (int rows = 12; rows <= 51; rows += 13) {
            struct studio *studio = open_title(columns, rows);
            for (int i = 0; i < COUNT_OF(keys); i++) {
                studio_press(studio, keys[i]);
                for (int cell = 0; cell < columns * rows; cell++)
                    studio->picture.cells[cell].letter = '`';
                insist(!strchr(studio_text(studio), '`'), "%dx%d, key %d", columns, rows, i);
            }
            studio_close(studio);
        }
}

/* What those who paint stages use: `new`, `check --picture`, and packs. */
#include "base/path.h"
#include "cli/progress.h"
#include "draw/chart.h"
#include "run/resume.h"
#include "stage/sources.h"
#include "support/check.h"
#include "support/painting.h"
#include "support/player.h"
#include "support/studio.h"

#include <unistd.h>

SUITE(painter);

static struct error error;

Test(painter, new_writes_a_stage_that_checks_cleanly_and_never_overwrites)
{
    for (const char *const *game = WORDS("girders", "hills"); *game; game++) {
        const char *path = sandbox_format("%s.png", *game);
        assert_is(TUMBLEDOWN("new", *game, path)->status, 0);
        const struct outcome *outcome = TUMBLEDOWN("check", path);
        cr_assert(outcome->status == 0 && !strstr(outcome->err, "warning"), "%s", outcome->err);
    }
    sandbox_write_text("mine.png", "precious");
    assert_has(TUMBLEDOWN("new", "hills", "mine.png")->err, "mine.png: it exists");
    assert_has(TUMBLEDOWN("check", "--picture", "mine.png", "hills.png")->err,
               "will not overwrite");
    struct buffer file = sandbox_read("mine.png");
    cr_assert_str_eq((const char *)file.bytes, "precious");
    buffer_free(&file);
    assert_is(TUMBLEDOWN("new", "hills", "mine.jpg")->status, 2);
    assert_is(TUMBLEDOWN("check", "--picture", "out.png", "hills.png", "girders.png")->status, 2);
}

static uint32_t charted_at(int x, int y)
{
    struct sources sources = {0};
    struct image image;
    cr_assert(sources_read_image(&sources, "out.png", &image, &error), "%s", error.message);
    uint32_t pixel = image_row(&image, y)[x];
    image_free(&image);
    sources_free(&sources);
    return pixel;
}

Test(painter, the_picture_shows_the_materials_the_things_the_route_and_the_break)
{
    painting_save(painting_two_floors(), "two.png");
    assert_is(TUMBLEDOWN("check", "--picture", "out.png", "two.png")->status, 0);
    assert_is(charted_at(200, 124), legend[PAINT_GIRDER].rgb);
    assert_is(charted_at(116, 90), CHART_LADDER_TOP);
    assert_is(charted_at(60, 80), legend[PAINT_GOAL].rgb);
    assert_is(charted_at(80, 112), CHART_TRAIL);
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){116, 102, 8, 10}, 0);
    painting_save(image, "two.png");
    assert_is(TUMBLEDOWN("check", "--picture", "out.png", "two.png")->status, 1);
    assert_is(charted_at(120, 107), CHART_BREAK);
    assert_is(charted_at(200, 119), CHART_REACH);
}

static void read_until(int file, const char *text)
{
    char seen[256] = "";
    for (size_t length = 0; !strstr(seen, text); length++)
        cr_assert(length < sizeof seen - 1 && read(file, seen + length, 1) == 1, "%s", seen);
}

Test(painter, a_long_check_shows_a_line_on_a_terminal_and_rubs_it_out)
{
    int master = 0;
    int slave = 0;
    sandbox_open_pty(&master, &slave);
    cr_assert(dup2(slave, STDERR_FILENO) > 0);
    progress_start("mine/tower.png");
    read_until(master, "checking tower.png ..");
    progress_stop();
    read_until(master, "\r\033[K");
}

Test(painter, names_go_in_natural_order)
{
    static const char *const names[] = {"1.png", "2-b.png", "02-c.png", "10.png",
                                        "a.png", "a-2.png", "A-10.png", "b.png"};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int j = 0; j < COUNT_OF(names); j++)
            assert_is(sign_int(path_compare_naturally(names[i], names[j])), sign_int(i - j));
}

/* Each has its goal somewhere else. */
static void save_stage(const char *path, int goal_x)
{
    struct image image = painting_two_floors();
    painting_add(&image, (struct box){goal_x - 3, 110, 6, 6}, PAINT_GOAL);
    painting_save(image, path);
}

Test(painter, stages_that_differ_only_in_their_numbers_are_two)
{
    save_stage("tumbledown/stages/01-level.png", 60);
    save_stage("tumbledown/stages/02-level.png", 90);
    save_stage("tumbledown/stages/03-other.png", 90);
    save_stage("tumbledown/stages/set/1.png", 90);
    const char *lines = TUMBLEDOWN("stages")->out;
    cr_assert(strstr(lines, "\n01-level ") && strstr(lines, "\n02-level ") &&
              strstr(lines, "\nother "));
    assert_has(lines, "\nset              girders  pack of 1 ");
    assert_has(TUMBLEDOWN("check", "01-level")->err, "goal at x=60");
    assert_has(TUMBLEDOWN("check", "02-level")->err, "goal at x=90");
}

static struct studio *start_pack(void)
{
    save_stage("set/10-last.png", 100);
    save_stage("set/2-middle.png", 80);
    save_stage("set/1-first.png", 60);
    TUMBLEDOWN("check", "--picture", "set/3-read.png", "set/1-first.png");
    struct studio *studio = studio_open(80, 24, WORDS("--name=Ada"));
    struct stage_entry entry = catalogue_find(&studio->context.catalogue, "set/");
    struct pack *pack = pack_open(&entry, &error);
    cr_assert(pack && run_start(studio->run, (struct run_request){.pack = pack}, &error), "%s",
              error.message);
    return studio;
}

static void win_stage(struct run *run, const char *name)
{
    cr_assert_str_eq(run->leg.stage->name, name);
    for (int cleared = run->leg.setup.stages_cleared;
         !run->is_over && run->leg.setup.stages_cleared == cleared;)
        run_step(run, BUTTON_RIGHT);
}

Test(painter, a_folder_is_one_run_that_can_be_left_resumed_won_and_verified)
{
    struct studio *studio = start_pack();
    win_stage(studio->run, "first");
    run_step(studio->run, BUTTON_RIGHT);
    run_leave(studio->run);
    cr_assert(resume_run(studio->run, NULL, &error));
    win_stage(studio->run, "middle");
    win_stage(studio->run, "last");
    cr_assert(studio->run->is_over && studio->run->scene.status.phase == PHASE_WON);
    cr_assert(run_restart(studio->run, false, &error));
    cr_assert_str_eq(studio->run->leg.stage->name, "first");
    studio_close(studio);
    assert_has(TUMBLEDOWN("scores")->out, "girders\tset\tnormal\t1\t15000\tAda\t");
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "verified, score 15000, girders set");
}

Test(painter, a_pack_that_changes_in_mid_run_ends_it_with_its_score)
{
    struct studio *studio = start_pack();
    save_stage("set/2-middle.png", 70);
    win_stage(studio->run, "first");
    cr_assert(studio->run->is_over && saver_take_error(&studio->run->saver, &error));
    assert_has(error.message, "2-middle.png: it has changed");
    studio_close(studio);
    assert_has(TUMBLEDOWN("scores")->out, "girders\tset\tnormal\t1\t5000\tAda\t");
    sandbox_write_text("set/5.png", "");
    assert_has(TUMBLEDOWN("girders", "set")->err, "set/5.png: the file is empty");
    assert_has(TUMBLEDOWN("girders", "tumbledown/")->err, "no stages in this folder");
}

Test(painter, the_menu_scrolls_through_any_number_of_stages_to_a_pack)
{
    for (int i = 0; i < 600; i++)
        sandbox_write_text(sandbox_format("tumbledown/stages/%d.png", i), "");
    save_stage("tumbledown/stages/zigzags/1-first.png", 60);
    struct player *player = PLAY("--name=Ada");
    cr_assert(player_waits_for(player, "> Girders"));
    player_type(player, "jjjj\r" KEY_UP);
    cr_assert(player_waits_for(player, "> zigzags") && player_waits_for(player, "599"));
    player_type(player, "\r");
    cr_assert(player_waits_for(player, "STAGE 1: FIRST"));
    assert_is(player_quits(player), 0);
    player_free(player);
}

Test(painter, watch_starts_on_a_blank_canvas_and_judges_each_save)
{
    painting_save(image_make(224, 128), "two.png");
    struct player *player = PLAY("girders", "--watch", "two.png");
    cr_assert(player_waits_for(player, "WAITING FOR A STAGE") &&
              player_waits_for(player, "no girders"));
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){116, 102, 8, 10}, 0);
    painting_save(image, "two.png");
    cr_assert(player_waits_for(player, "cannot be won") && player_waits_for(player, "BREAK"));
    painting_save(painting_two_floors(), "two.png");
    cr_assert(player_waits_for(player, "ok: goal reached in 3.7 s") &&
              player_waits_for_no(player, "BREAK"));
    assert_is(player_quits(player), 0);
    player_free(player);
}

Test(painter, a_stage_whose_top_is_out_of_reach_plays_with_a_notice)
{
    struct image image = painting_zigzag(224, 256);
    painting_ramp(&image, 90, 138, 20, 0);
    painting_save(image, "short.png");
    struct player *player = PLAY("girders", "short.png");
    cr_assert(player_waits_for(player, "The top is out of reach"));
    assert_is(player_quits(player), 0);
    player_free(player);
}

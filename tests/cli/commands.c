#include "cli/commands.h"
#include "base/colour.h"
#include "game/vehicles.h"
#include "support/check.h"
#include "support/painting.h"
#include "support/road.h"
#include "ui/config_file.h"

SUITE(commands);

static void assert_fails(const struct outcome *outcome, int status, const char *cause)
{
    assert_is(outcome->status, status);
    assert_has(outcome->err, cause);
    cr_assert(strncmp(outcome->err, "tumbledown: ", 12) == 0 &&
                  sandbox_count(outcome->err, "\n") == 1 && !outcome->out[0],
              "%s", outcome->err);
}

Test(commands, wrong_usage_is_one_line_and_status_2)
{
    assert_fails(TUMBLEDOWN("--sed", "1"), 2, "unknown option '--sed'");
    assert_fails(TUMBLEDOWN("-x"), 2, "unknown option '-x'");
    assert_fails(TUMBLEDOWN("hills", "--seed"), 2, "--seed needs a value");
    assert_fails(TUMBLEDOWN("--seed=-1", "hills"), 2, "'-1' is not a whole number");
    assert_fails(TUMBLEDOWN("--ascii=1"), 2, "takes no value");
    assert_fails(TUMBLEDOWN("--colors", "7"), 2, "--colors: '7' is not");
    assert_fails(TUMBLEDOWN("--bind", "fly=x"), 2, "not ACTION=KEY");
    assert_fails(TUMBLEDOWN("fly"), 2, "unknown command 'fly'");
    assert_fails(TUMBLEDOWN("check"), 2, "usage: tumbledown check STAGE...");
    assert_fails(TUMBLEDOWN("demo", "golf"), 2, "girders or hills");
    assert_fails(TUMBLEDOWN("girders", "--watch"), 2, "--watch needs");
    assert_fails(TUMBLEDOWN("hills", "--verify"), 2, "goes with replay");
    assert_fails(TUMBLEDOWN("--host", "arcade", "--record", "x"), 2, "cannot go with --host");
}

Test(commands, a_failure_is_one_line_and_status_1)
{
    sandbox_write_text("bad.png", "\x89PNG\r\n\x1A\n....");
    painting_save(image_make(64, 64), "blank.png");
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){0, 120, 60, 8}, 0);
    painting_save(image, "floating.png");
    assert_fails(TUMBLEDOWN("girders", "gone.png"), 1, "gone.png: No such file");
    assert_fails(TUMBLEDOWN("girders", "gone"), 1, "no such file or stage");
    assert_fails(TUMBLEDOWN("girders", "bad.png"), 1, "bad.png: the PNG file is cut off");
    assert_fails(TUMBLEDOWN("girders", "blank.png"), 1, "no girders");
    assert_fails(TUMBLEDOWN("girders", "floating.png"), 1,
                 "floating.png: the start at x=30 y=112 has no girder below it");
    assert_fails(TUMBLEDOWN("girders", "old-mine"), 1, "tumbledown hills");
    assert_fails(TUMBLEDOWN("girders", sandbox_source("levels/hills/03-old-mine.png")), 1,
                 "it is a course");
    assert_fails(TUMBLEDOWN("hills"), 1, "needs a terminal");
    assert_fails(TUMBLEDOWN("replay"), 1, "no replay yet");
    assert_fails(TUMBLEDOWN("replay", "blank.png"), 1, "not a tumbledown replay");
    assert_fails(TUMBLEDOWN("resume"), 1, "no unfinished run");
    assert_fails(TUMBLEDOWN("hills", "--record", "blank.png"), 1, "will not overwrite");
    assert_fails(TUMBLEDOWN("check", "a\033[2Jb.png"), 1, "a?[2Jb.png");
    assert_is(sandbox_count_files("tumbledown/replays/*"), 0);
}

Test(commands, check_prints_a_line_for_each_stage_and_fails_if_any_does)
{
    struct image image = painting_two_floors();
    image_fill(&image, (struct box){116, 96, 8, 24}, 0);
    painting_save(image, "cut.png");
    painting_save(painting_two_floors(), "good.png");
    const struct outcome *outcome = TUMBLEDOWN("check", "good.png");
    cr_assert_str_eq(outcome->out, "good.png: ok, 224x128, grid 06368f1d, goal reached in 3.7 s\n",
                     "%s", outcome->out);
    cr_assert(outcome->status == 0 && !strstr(outcome->err, "warning"));
    assert_has(outcome->err, "  1 ladder at x=120 y=112\n");
    outcome = TUMBLEDOWN("check", "cut.png", "good.png");
    cr_assert(outcome->status == 1 && sandbox_count(outcome->out, "\n") == 2);
    assert_has(outcome->out, "cut.png: cannot be won");
}

Test(commands, check_has_the_autopilot_drive_a_course)
{
    struct image image = road_level(1500);
    painting_save_as(&image, "level.png",
                     (struct saving){2, 8, .is_interlaced = false, .has_gamma = false});
    assert_has(TUMBLEDOWN("check", "level.png")->out, "level.png: ok, 1500x940");
    image_fill(&image, (struct box){500, 0, 800, 940}, 0);
    painting_save(image, "chasm.png");
    assert_has(TUMBLEDOWN("check", "chasm.png")->out, "the autopilot loses the crate at x=");
}

Test(commands, every_shipped_stage_checks_without_a_warning)
{
    struct catalogue catalogue;
    catalogue_open(&catalogue, NULL);
    assert_is(catalogue.count, sandbox_count_files(sandbox_source("levels/*/*")));
    assert_is(catalogue.count - catalogue.campaign_count, 3);
    for (int i = 0; i < catalogue.count; i++) {
        const struct outcome *outcome = TUMBLEDOWN("check", catalogue.entries[i].name);
        cr_expect(outcome->status == 0 && !strstr(outcome->err, "tumbledown: "), "%s%s",
                  outcome->out, outcome->err);
    }
    catalogue_close(&catalogue);
}

Test(commands, stages_lists_the_players_own_too)
{
    painting_save(painting_two_floors(), "tumbledown/stages/Mine.PNG");
    painting_save(image_make(224, 128), "tumbledown/stages/Mine.art.png");
    const struct outcome *outcome = TUMBLEDOWN("stages");
    assert_is(sandbox_count(outcome->out, "\n"), 16);
    assert_has(outcome->out, "\nMine             girders ");
    assert_has(outcome->out, "\nold-mine         hills ");
    assert_is(TUMBLEDOWN("check", "mine")->status, 0);
}

Test(commands, a_warning_goes_to_standard_error_and_does_not_fail_the_check)
{
    struct image image = painting_two_floors();
    painting_mark(&image, 180, 80, PAINT_BARREL);
    painting_save(image, "stuck.png");
    const struct outcome *outcome = TUMBLEDOWN("check", "stuck.png");
    cr_assert(outcome->status == 0 && sandbox_count(outcome->out, "\n") == 1);
    assert_has(outcome->err, "tumbledown: stuck.png: warning: barrels from x=180 y=80 get stuck");
}

Test(commands, the_config_file_takes_options_as_people_type_them)
{
    struct options options = options_default();
    struct error error;
    sandbox_write_text("config", "\xEF\xBB\xBF# mine\r\n\r\n[tumbledown]\r\n--colors=16\r\n  SEED "
                                 ": 7  # lucky\r\nname \"Jo # 1\"\r\n"
                                 "ascii\r\nprobes = no\r\nbind jump = z\r\nfps\t30");
    cr_assert(config_file_load(&options, "config", &error), "%s", error.message);
    cr_assert(options.colours == COLOURS_16 && options.run.seed == 7 && options.is_ascii &&
              !options.shows_probes && options.fps == 30);
    cr_assert_str_eq(options.run.name, "Jo # 1");
    assert_is(options.bindings.keys[ACTION_JUMP][0], 'z');
}

Test(commands, a_mistake_in_the_config_file_is_reported_with_its_line)
{
    sandbox_write_text("tumbledown/config", "ascii\n\ncolour 16\n");
    assert_fails(TUMBLEDOWN("stages"), 2, "tumbledown/config: line 3: unknown option 'colour'");
    sandbox_write_text("tumbledown/config", "fps fast\n");
    assert_fails(TUMBLEDOWN("stages"), 2, "line 1: fps: 'fast' is not a whole number");
    assert_has(TUMBLEDOWN("--version")->out, "tumbledown " PACKAGE_VERSION);
}

static void assert_file_has(const char *path, const char *text)
{
    struct buffer file = sandbox_read(sandbox_source(path));
    cr_expect(strstr((const char *)file.bytes, text), "%s lacks %s", path, text);
    buffer_free(&file);
}

Test(commands, the_help_the_man_page_and_the_completions_have_every_option_and_command)
{
    const char *help = TUMBLEDOWN("hills", "--help")->out;
    for (int i = 0; i < option_entry_count; i++) {
        const char *name = option_entries[i].name;
        assert_has(help, sandbox_format("  --%s ", name));
        assert_file_has("man/tumbledown.6", sandbox_format(".It Fl -%s", name));
        assert_file_has("man/completions/tumbledown", sandbox_format("--%s", name));
        assert_file_has("man/completions/_tumbledown", sandbox_format("--%s", name));
        assert_file_has("man/completions/tumbledown.fish", sandbox_format("-l %s", name));
    }
    for (int i = 0; i < command_count; i++) {
        assert_has(help, sandbox_format("  %s ", commands[i].name));
        assert_file_has("man/tumbledown.6", sandbox_format(".It Cm %s", commands[i].name));
        assert_file_has("man/completions/tumbledown", commands[i].name);
        assert_file_has("man/completions/_tumbledown", sandbox_format("%s:", commands[i].name));
        assert_file_has("man/completions/tumbledown.fish",
                        sandbox_format("-a %s", commands[i].name));
    }
    for (int i = 0; i < vehicle_count; i++)
        assert_file_has("man/tumbledown.6", sandbox_format(".Cm %s", vehicles[i].name));
    for (int action = 0; action < ACTION_COUNT; action++)
        assert_file_has("man/tumbledown.6",
                        sandbox_format(".It Cm %s Ta", bindings_action_name((enum action)action)));
}

Test(commands, the_colours_of_the_legend_are_apart_and_only_those_of_1_0_are_loose)
{
    int loose = 0;
    for (enum paint a = 0; a < PAINT_COUNT; a++) {
        loose += legend[a].is_loose;
        for (enum paint b = 0; b < a; b++)
            cr_expect(colour_distance(legend[a].rgb, legend[b].rgb) >
                          legend_tolerance(a) + legend_tolerance(b),
                      "%s, %s", legend[a].name, legend[b].name);
    }
    assert_is(loose, 20);
}

Test(commands, the_palette_file_and_the_docs_have_the_whole_legend)
{
    for (const struct legend_entry *entry = legend; entry < legend + PAINT_COUNT; entry++) {
        uint32_t rgb = entry->rgb;
        assert_file_has(
            "levels/legend.gpl",
            sandbox_format("%3u %3u %3u\t%s\n", rgb >> 16, rgb >> 8 & 255, rgb & 255, entry->name));
        assert_file_has("docs/stages.md", sandbox_format("`#%06X` | %s", rgb, entry->name));
        assert_file_has("man/tumbledown.6", sandbox_format("#%06X Ta %s", rgb, entry->name));
    }
}

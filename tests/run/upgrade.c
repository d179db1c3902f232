/* The samples are data folders that version 1.0 wrote, and a database of each version. */
#include "run/resume.h"
#include "run/unfinished.h"
#include "support/check.h"
#include "support/faults.h"
#include "support/ledger.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

SUITE(upgrade);

#define HEADING                                                                                    \
    "format\trules\tgame\tboard\tgrid\tspeed\tscore\tprogress\tname\tseed\treplay\tdate\n"
#define LINE                                                                                       \
    "1\t1\thills\told-mine\t0b0b7a7e\tnormal\t21400\t186\tZoë, 2\t3\t\t2027-01-02T10:10:00Z\n"

static const char OLD_HILLS[] = "20270104-163039-3503c990";
static struct error error;

static void assert_lists_as(const char *path, const char *host_option)
{
    struct buffer file = sandbox_read(path);
    const struct outcome *outcome = TUMBLEDOWN("scores", "--all", host_option);
    cr_assert_str_eq(outcome->out, (const char *)file.bytes);
    cr_assert(outcome->status == 0 && !outcome->err[0], "%s", outcome->err);
    buffer_free(&file);
}

Test(upgrade, a_database_of_version_1_opens_whole)
{
    struct buffer file = sandbox_read(sandbox_source("tests/samples/records-1/records.db"));
    sandbox_write("arcade/records.db", file.bytes, file.length);
    buffer_free(&file);
    assert_lists_as(sandbox_source("tests/samples/records-1/listing.tsv"), "--host=arcade");
    assert_has(TUMBLEDOWN("players", "--host=arcade")->out, "山田\ttaken\t0\t1\t");
}

Test(upgrade, every_score_is_taken_in_once_and_the_file_is_left_as_it_is)
{
    ledger_copy_old("home", "tumbledown");
    ledger_copy_old("host", "arcade");
    for (int start = 0; start < 2; start++) {
        assert_lists_as(sandbox_source("tests/samples/version-1.0/home/scores.tsv"), NULL);
        assert_lists_as(sandbox_source("tests/samples/version-1.0/host/scores.tsv"),
                        "--host=arcade");
        utimensat(AT_FDCWD, "tumbledown/scores.tsv", NULL, 0);
    }
    assert_lists_as("tumbledown/scores.tsv", NULL);
    assert_has(
        TUMBLEDOWN("scores")->out,
        "hills\tdaily-2027-01-04\trelaxed\t1\t910\t'=Al\t2027-01-04T16:30:36Z\t51\t20270104\t"
        "00000000\t1\t20270104-163036-8797577a\n");
    assert_is(sandbox_count_files("*/replays/*"), 13);
}

Test(upgrade, progress_replays_and_every_unfinished_run_come_too)
{
    ledger_copy_old("home", "tumbledown");
    struct studio *studio = studio_open(80, 24, NULL);
    struct run *run = studio->run;
    cr_assert(resume_run(run, NULL, &error), "%s", error.message);
    assert_is(facts_number(&studio->context.records.facts, FACT_REACHED, "bakery"), 1);
    /* The newest had no button, so it hides no other. Today's rules reproduce this one. */
    cr_assert(strcmp(run->name, OLD_HILLS) == 0 && run->leg.ticks == 500);
    assert_is(run->scene.status.score, 1910);
    ledger_fly(run, 100);
    int total = ledger_end(run);
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "hills endless, 10.0 s, by Zoë");
    cr_assert(resume_run(run, NULL, &error) && run->leg.setup.stages_cleared == 1);
    assert_is(ledger_end(run), 5300);
    assert_has(TUMBLEDOWN("replay", "--verify")->err, "it starts at stage 2");
    cr_assert(resume_run(run, NULL, &error));
    ledger_end(run);
    cr_assert_not(resume_run(run, NULL, &error));
    studio_close(studio);
    struct ledger ledger = ledger_read(NULL);
    cr_assert(ledger.scores == 4 + 2 && ledger.total_score == 8700 + total + 5300);
    assert_is(sandbox_count_files("tumbledown/replays/*-before.replay"), 3);
}

Test(upgrade, no_number_of_new_runs_pushes_out_an_old_one)
{
    ledger_copy_old("home", "tumbledown");
    for (int i = 0; i < 55; i++) {
        struct studio *studio = ledger_start(GAME_HILLS, NULL);
        ledger_fly(studio->run, 5);
        studio_close(studio);
    }
    assert_is(sandbox_count_files("tumbledown/replays/20270104-1630[34]?-*"), 7);
    assert_is(ledger_read(NULL).unfinished, 3 + 10);
}

Test(upgrade, on_a_host_each_name_is_a_player_with_its_own_runs)
{
    ledger_copy_old("host", "arcade");
    cr_assert_str_eq(TUMBLEDOWN("players", "--host=arcade")->out,
                     "name\tstate\tkeys\tscores\tseen\nAda\tfree\t0\t2\t\nBea\tfree\t0\t0\t\n"
                     "guest\tfree\t0\t1\t\n山田\tfree\t0\t1\t\n");
    for (const char *const *name = WORDS("ada", "Bea", "山田"); *name; name++) {
        struct studio *studio = studio_open(80, 24, WORDS("--host=arcade", "--name", *name));
        bool is_resumed = resume_run(studio->run, NULL, &error);
        assert_is(is_resumed ? studio->run->scene.status.score : -1, **name == 'a'   ? 300
                                                                     : **name == 'B' ? 600
                                                                                     : -1);
        studio_close(studio);
    }
}

static void do_nothing(void)
{
}

static void start_up(void)
{
    ledger_read("arcade");
}

Test(upgrade, it_is_whole_and_once_wherever_it_is_killed)
{
    bool is_killed = true;
    for (int calls = 0; is_killed; calls += 7) {
        ledger_copy_old("host", "arcade");
        is_killed = faults_kill(do_nothing, start_up, calls);
        struct ledger ledger = ledger_read("arcade");
        insist(ledger.scores == 4 && ledger.unfinished == 2 &&
                   sandbox_count_files("arcade/*/*") == 6,
               "killed after %d calls", calls);
        sandbox_run(WORDS("rm", "-r", "arcade"));
    }
}

static void resume_old(void)
{
    struct studio *studio = studio_open(80, 24, NULL);
    MUST(resume_run(studio->run, OLD_HILLS, &error));
}

static void take_in(void)
{
    ledger_copy_old("home", "tumbledown");
    ledger_read(NULL);
}

Test(upgrade, a_run_that_is_carried_over_to_new_rules_stays_one_run_wherever_that_is_killed)
{
    bool is_killed = true;
    for (int calls = 60; is_killed; calls += 4) {
        is_killed = faults_kill(take_in, resume_old, calls);
        struct studio *studio = studio_open(80, 24, NULL);
        insist(resume_run(studio->run, OLD_HILLS, &error) && ledger_end(studio->run) == 1910,
               "killed after %d calls", calls);
        studio_close(studio);
        struct ledger ledger = ledger_read(NULL);
        insist(ledger.scores == 5 && ledger.unfinished == 2, "killed after %d calls", calls);
        sandbox_run(WORDS("rm", "-r", "tumbledown"));
    }
}

/* One was scored and not renamed, one ended and not scored, and one is still being played. */
Test(upgrade, runs_that_version_1_0_left_half_filed_are_each_scored_once)
{
    ledger_copy_old("host", "arcade");
    const char *script = "cd arcade; for f in replays/*.replay; do mv $f ${f%replay}run; done;"
                         "grep -v ADA scores.tsv >fewer; mv fewer scores.tsv";
    assert_is(sandbox_run(WORDS("sh", "-c", script))->status, 0);
    int held = open("arcade/replays/20270104-163044-11632311.run", O_RDONLY);
    cr_assert(flock(held, LOCK_EX) == 0);
    struct ledger ledger = ledger_read("arcade");
    cr_assert(ledger.scores == 4 && ledger.total_score == 4010 && ledger.unfinished == 2);
    FILE *file = fopen("arcade/scores.tsv", "a");
    fputs("1\t1\thills\tendless\t00000000\tnormal\t350\t9\tAda\t8\t20270104-163044-11632311\t"
          "2027-01-04T17:00:00Z\n",
          file);
    fclose(file);
    close(held);
    ledger = ledger_read("arcade");
    cr_assert(ledger.scores == 5 && ledger.total_score == 4360 && ledger.unfinished == 1);
}

Test(upgrade, a_folder_that_cannot_be_written_still_shows_its_scores)
{
    struct records records;
    struct score_entry entry = ledger_entry("", 0, NULL);
    entry.board.rules_version = 1;
    ledger_copy_old("home", "tumbledown");
    faults_begin(FAULT_READ_ONLY, "tumbledown");
    records_open(&records, "tumbledown", false, 0);
    int best = scores_records(records_database(&records), &entry.board).score;
    records_close(&records);
    faults_end();
    assert_is(best, 1650);
}

Test(upgrade, a_file_that_a_spreadsheet_saved_again_gives_the_same_scores)
{
    static const char *const savings[] = {
        "\xEF\xBB\xBFMy scores,,\r\n,,,\r\nFormat,Rules,Game,Board,Grid,Speed,Score,Progress,Name,"
        "Seed,Replay,Date,\r\n1,1,Hills,old-mine,B0B7A7E,Normal,\"21,400\",186.0,\"Zoë, 2\",3,,"
        "2027-01-02 10:10:00,\r\n,,,,,,,,,,,\r\n",
        "sep=;\rdate;name;note;format;rules;game;board;grid;speed;score;progress;seed;replay\r"
        "2027/01/02 10:10;Zoë, 2;mine;1;1;hills;old-mine;0b0b7a7e;normal;21.400;186,00;3;",
        "\"1\"\t\"1\"\t\"hills\"\t\"old-mine\"\t\"0b0b7a7e\"\t\"normal\"\t21\u00A0400\t186\t"
        "\"Zoe\u0308, 2\"\t3\t\"\"\t\"2027-01-02T15:40:00.000+05:30\"\n"};
    for (int i = 0; i < COUNT_OF(savings); i++) {
        sandbox_write_text("clean.tsv", HEADING LINE);
        sandbox_write_text("tumbledown/scores.tsv", savings[i]);
        assert_lists_as("clean.tsv", NULL);
        sandbox_write_text("tumbledown/scores.tsv", HEADING LINE);
        assert_lists_as("clean.tsv", NULL);
        sandbox_run(WORDS("rm", "-r", "tumbledown"));
    }
}

Test(upgrade, a_line_that_cannot_be_read_is_named_and_is_taken_in_once_it_is_mended)
{
    static const char *const cases[][2] = {
        {"1\t1\thills\tx\t1.2E+71\tnormal\t5\t1\tAl\t3\t\t2027-01-02T10:10:00Z",
         "line 3: the grid, '1.2E+71', is not"},
        {"1\t1\thills\tendless\t0\tnormal\t5\t1\tAl\t1.8E+19\t\t2027-01-02T10:10:00Z",
         "line 3: the seed, '1.8E+19', is not a whole number with all its digits"},
        {"1\t1\thills\tendless\t0\tnormal\t5\t1\tAl\t3\t\t01/02/2027 10:10",
         "line 3: the date, '01/02/2027 10:10', is not"},
        {"1\t1\thills\tendless\t0\tnormal\t5\t1\tZo\xEB\t3\t\t2027-01-02T10:10:00Z",
         "is not in UTF-8"},
        {"#N/A\t1\thills\tendless\t0\tnormal\t5\t1\tAl\t3\t\t2027-01-02T10:10:00Z", "'#N/A'"},
        {"game\tboard\tspeed", "line 3: no column is headed 'format'"},
        {"1\t1\thills\tendless\t0\tnormal\t5", "line 3: it ends before the progress"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write_text("tumbledown/scores.tsv",
                           sandbox_format(HEADING LINE "%s\n" LINE, cases[i][0]));
        for (int start = 0; start < 2; start++) {
            const struct outcome *outcome = TUMBLEDOWN("scores", "--all");
            cr_assert_str_eq(outcome->out, HEADING LINE LINE);
            assert_has(outcome->err, cases[i][1]);
        }
    }
    sandbox_write_text("tumbledown/scores.tsv", HEADING LINE LINE LINE);
    assert_lists_as("tumbledown/scores.tsv", NULL);
}

Test(upgrade, zeros_that_a_power_cut_left_spoil_no_line_and_another_encoding_is_named)
{
    static const char cut[] = HEADING LINE "\0\0\0\0\n" LINE;
    sandbox_write("tumbledown/scores.tsv",
                  "\xFF\xFE"
                  "f\0o\0r\0m\0",
                  10);
    assert_has(TUMBLEDOWN("scores")->err, "not as UTF-16");
    sandbox_write("tumbledown/scores.tsv", cut, sizeof cut - 1);
    cr_assert_str_eq(TUMBLEDOWN("scores", "--all")->out, HEADING LINE LINE);
}

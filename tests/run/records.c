/* Every run that was played is scored exactly once. */
#include "run/resume.h"
#include "run/unfinished.h"
#include "support/check.h"
#include "support/faults.h"
#include "support/ledger.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

SUITE(records);

static struct error error;
static struct studio *playing;

static struct studio *drive(int ticks)
{
    struct studio *studio = ledger_start(GAME_HILLS, WORDS("--seed=4"));
    ledger_fly(studio->run, ticks);
    return studio;
}

static void forget_all(void)
{
    assert_is(sandbox_run(WORDS("rm", "-rf", "tumbledown"))->status, 0);
}

/* Resumes and ends whatever can be. */
static struct ledger play_out(void)
{
    struct studio *studio = studio_open(80, 24, NULL);
    for (int runs = 0; resume_run(studio->run, NULL, &error); runs++) {
        insist(runs < 20, "a run keeps coming back");
        ledger_end(studio->run);
    }
    studio_close(studio);
    return ledger_read(NULL);
}

static void retry(struct studio *studio)
{
    struct records *records = &studio->context.records;
    records_retry(records, records->next_try, true);
}

Test(records, a_run_starts_with_its_first_button)
{
    studio_close(drive(100));
    for (int i = 0; i < 12; i++) {
        struct studio *studio = ledger_start((enum game_kind)(i % GAME_COUNT), NULL);
        for (int tick = 0; tick < 150; tick++)
            run_step(studio->run, 0);
        if (i > 5)
            ledger_end(studio->run);
        studio_close(studio);
    }
    assert_is(sandbox_count_files("tumbledown/*/*"), 1);
    struct studio *studio = studio_open(80, 24, NULL);
    cr_assert(resume_run(studio->run, NULL, &error) && studio->run->leg.ticks == 100);
    ledger_end(studio->run);
    run_step(studio->run, BUTTON_GAS);
    assert_is(ledger_end(studio->run), 0);
    studio_close(studio);
    assert_is(ledger_read(NULL).scores, 2);
}

static void prepare_new_run(void)
{
    playing = drive(130);
}

static void prepare_resumed_run(void)
{
    studio_close(drive(130));
    playing = studio_open(80, 24, NULL);
    MUST(resume_run(playing->run, NULL, &error));
    ledger_fly(playing->run, 10);
}

static void end_run(void)
{
    ledger_end(playing->run);
}

static void leave_run(void)
{
    run_leave(playing->run);
}

Test(records, a_run_is_scored_once_wherever_its_process_is_killed)
{
    void (*const cases[][2])(void) = {
        {prepare_new_run, end_run}, {prepare_resumed_run, end_run}, {prepare_new_run, leave_run}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ledger_read(NULL);
        bool is_killed = true;
        for (int calls = 0; is_killed; calls++) {
            is_killed = faults_kill(cases[i][0], cases[i][1], calls);
            struct ledger ledger = play_out();
            insist(ledger.scores == calls + 1 && ledger.unfinished == 0 &&
                       sandbox_count_files("tumbledown/playing/*") == 0 &&
                       sandbox_count_files("tumbledown/replays/*.run") == 0,
                   "case %d, killed after %d calls: %d scores", i, calls, ledger.scores);
        }
        forget_all();
    }
}

static void prepare_killed_run(void)
{
    faults_kill(prepare_new_run, end_run, 1);
}

static void start_up(void)
{
    ledger_read(NULL);
}

Test(records, so_it_is_if_the_next_process_is_killed_while_filing_it)
{
    bool is_killed = true;
    for (int calls = 0; is_killed; calls += 3) {
        is_killed = faults_kill(prepare_killed_run, start_up, calls);
        insist(play_out().scores == calls / 3 + 1, "killed after %d calls", calls);
    }
}

Test(records, a_rename_that_fails_does_not_score_a_run_again)
{
    struct studio *studio = drive(100);
    sandbox_write_text(sandbox_format("tumbledown/replays/%s.replay/x", studio->run->name), "");
    ledger_end(studio->run);
    studio_close(studio);
    for (int i = 0; i < 3; i++)
        assert_is(play_out().scores, 1);
    assert_has(TUMBLEDOWN("replay", "--verify")->out, "verified");
}

/* The fault lasts from the middle of one run, through all of another, into a third. */
Test(records, nothing_is_lost_to_a_fault_that_passes)
{
    for (enum fault fault = 0; fault < FAULT_COUNT; fault++) {
        struct studio *studio = drive(100);
        struct records *records = &studio->context.records;
        int total = 0;
        faults_begin(fault, "tumbledown");
        for (int i = 0; i < 2; i++) {
            ledger_fly(studio->run, 200);
            total += ledger_end(studio->run);
            records_retry(records, clock_now() + SECONDS(10), true);
        }
        int best = studio->run->best.score;
        ledger_fly(studio->run, 200);
        faults_end();
        assert_has(records->news.message, "not being saved yet");
        ledger_fly(studio->run, 200);
        retry(studio);
        assert_has(records->news.message, "Everything is saved");
        total += ledger_end(studio->run);
        cr_assert(best > 0 && records_finish(records, &error), "%s", error.message);
        studio_close(studio);
        struct ledger ledger = ledger_read(NULL);
        cr_assert(ledger.scores == 3 && ledger.total_score == total && ledger.unfinished == 0);
        const char *verify = "for f in tumbledown/replays/*; do \"$0\" replay --verify $f; done";
        const char *lines = sandbox_run(WORDS("sh", "-c", verify, sandbox_program()))->out;
        cr_assert(sandbox_count(lines, "verified") == 3 && strstr(lines, " 5.0 s") &&
                      strstr(lines, " 3.3 s") && strstr(lines, " 6.7 s"),
                  "%s", lines);
        forget_all();
    }
}

Test(records, nor_to_one_that_was_there_from_the_start_with_or_without_a_database)
{
    for (int i = 0; i < 2 * FAULT_COUNT; i++) {
        enum fault fault = (enum fault)(i % FAULT_COUNT);
        mkdir("tumbledown", 0755);
        if (i >= FAULT_COUNT)
            ledger_read(NULL);
        faults_begin(fault, "tumbledown");
        struct studio *studio = drive(200);
        int score = ledger_end(studio->run);
        faults_end();
        cr_assert(records_finish(&studio->context.records, &error), "%s", error.message);
        studio_close(studio);
        assert_is(ledger_read(NULL).total_score, score);
        assert_has(TUMBLEDOWN("replay", "--verify")->out, "verified");
        forget_all();
    }
}

Test(records, what_is_still_unsaved_at_exit_is_named)
{
    static const char *const messages[] = {
        [FAULT_FULL] = "1 run could not be saved, with a score of 820 in hills endless: ",
        [FAULT_LOCKED] = "kept for the next start: ",
        [FAULT_READ_ONLY] = "1 run could not be saved, with a score of 820 in hills endless: "};
    for (enum fault fault = 0; fault < FAULT_COUNT; fault++) {
        ledger_read(NULL);
        faults_begin(fault, "tumbledown");
        struct studio *studio = drive(200);
        ledger_end(studio->run);
        bool is_saved = records_finish(&studio->context.records, &error);
        studio_close(studio);
        faults_end();
        cr_assert_not(is_saved);
        assert_has(error.message, messages[fault]);
        assert_is(ledger_read(NULL).scores, fault == FAULT_LOCKED);
        forget_all();
    }
}

Test(records, a_run_that_is_left_while_the_database_is_locked_can_be_resumed)
{
    ledger_read(NULL);
    faults_begin(FAULT_LOCKED, "tumbledown");
    struct studio *studio = drive(100);
    run_leave(studio->run);
    cr_assert(resume_run(studio->run, NULL, &error), "%s", error.message);
    ledger_fly(studio->run, 100);
    studio_close(studio);
    faults_end();
    studio = studio_open(80, 24, NULL);
    cr_assert(resume_run(studio->run, NULL, &error) && studio->run->leg.ticks == 200);
    studio_close(studio);
}

Test(records, scores_are_read_from_a_folder_that_is_read_only)
{
    struct studio *studio = drive(200);
    struct records records;
    struct board_key board = studio->run->header.board;
    int score = ledger_end(studio->run);
    studio_close(studio);
    faults_begin(FAULT_READ_ONLY, "tumbledown");
    records_open(&records, "tumbledown", false, 0);
    int best = scores_records(records_database(&records), &board).score;
    records_close(&records);
    faults_end();
    assert_is(best, score);
}

Test(records, a_newer_or_damaged_database_is_left_as_it_is_and_runs_wait_for_a_sound_one)
{
    enum { VERSION_BYTE = 63 };
    for (int is_newer = 0; is_newer < 2; is_newer++) {
        ledger_read(NULL);
        struct buffer sound = sandbox_read("tumbledown/records.db");
        sound.bytes[is_newer ? VERSION_BYTE : 0] += 50;
        sandbox_write("tumbledown/records.db", sound.bytes, sound.length);
        struct studio *studio = drive(200);
        ledger_end(studio->run);
        cr_assert_not(records_finish(&studio->context.records, &error));
        studio_close(studio);
        const struct outcome *outcome = TUMBLEDOWN("scores");
        assert_is(outcome->status, 1);
        assert_has(outcome->err, is_newer ? "made by a newer tumbledown" : "not a database");
        struct buffer after = sandbox_read("tumbledown/records.db");
        cr_assert(after.length == sound.length &&
                  memcmp(after.bytes, sound.bytes, (size_t)sound.length) == 0);
        sound.bytes[is_newer ? VERSION_BYTE : 0] -= 50;
        sandbox_write("tumbledown/records.db", sound.bytes, sound.length);
        assert_is(ledger_read(NULL).scores, 1);
        buffer_free(&sound);
        buffer_free(&after);
        forget_all();
    }
}

Test(records, an_unfinished_run_whose_file_is_gone_is_scored_as_it_stood)
{
    struct studio *studio = drive(200);
    int score = studio->run->scene.status.score;
    run_leave(studio->run);
    unlink(sandbox_format("tumbledown/replays/%s.run", studio->run->name));
    cr_assert_not(resume_run(studio->run, NULL, &error));
    assert_has(error.message, "scored as it stood");
    studio_close(studio);
    struct ledger ledger = ledger_read(NULL);
    cr_assert(ledger.scores == 1 && ledger.total_score == score && ledger.unfinished == 0);
}

Test(records, a_players_unfinished_runs_push_out_only_their_own_which_is_then_scored)
{
    int oldest = 0;
    for (int i = 0; i < 12; i++) {
        struct studio *studio = ledger_start(
            GAME_HILLS, WORDS("--seed=4", "--host=arcade", i == 0 ? "--name=Ada" : "--name=Bea"));
        ledger_fly(studio->run, i == 1 ? 300 : 100);
        oldest = i == 1 ? studio->run->scene.status.score : oldest;
        studio_close(studio);
        usleep(1000); /* so that no two have the same time */
    }
    struct ledger ledger = ledger_read("arcade");
    cr_assert(ledger.scores == 1 && ledger.total_score == oldest && ledger.unfinished == 11);
    assert_has(TUMBLEDOWN("scores", "--host=arcade")->out, "\tBea\t");
}

static _Noreturn void end_a_run_on_cue(int number, int cue)
{
    struct studio *studio = ledger_start(
        GAME_HILLS, WORDS("--seed=4", "--host=arcade", sandbox_format("--name=%d", number)));
    while (!run_context_recognise(&studio->context) || studio->run->purpose != RUN_FOR_SCORE)
        MUST(run_start(studio->run, (struct run_request){.game = GAME_HILLS}, &error));
    ledger_fly(studio->run, 30);
    MUST(read(cue, &(char){0}, 1) == 0);
    ledger_end(studio->run);
    records_finish(&studio->context.records, &error);
    _exit(0);
}

Test(records, thirty_guests_who_open_an_arcade_and_end_runs_together_lose_no_score)
{
    enum { GUESTS = 30 };
    int gate[2];
    cr_assert(pipe(gate) == 0);
    for (int i = 0; i < GUESTS; i++)
        if (fork() == 0) {
            close(gate[1]);
            end_a_run_on_cue(i, gate[0]);
        }
    close(gate[1]);
    for (int i = 0, status = 0; i < GUESTS; i++)
        cr_assert(wait(&status) > 0 && status == 0);
    assert_is(ledger_read("arcade").scores, GUESTS);
    assert_is(sandbox_count_files("arcade/replays/*.replay"), GUESTS);
}

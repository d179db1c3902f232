#include "store/scores.h"
#include "store/replay_folder.h"
#include "support/check.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

SUITE(scores);

static struct error error;

static struct score_entry score_of(int points, const char *player)
{
    struct score_entry score = {{1, GAME_HILLS, "endless", 0, false},
                                points,
                                points / 10,
                                "",
                                7,
                                "",
                                "2027-01-02T03:04:05Z"};
    snprintf(score.player, sizeof score.player, "%s", player);
    return score;
}

static void add(struct score_entry score)
{
    cr_assert(scores_add("data", &score, &error), "%s", error.message);
}

static const struct rankings *ranked(const char *folder)
{
    static struct rankings rankings;
    scores_free(&rankings);
    cr_assert(scores_rank(&rankings, folder, NULL, &error));
    return &rankings;
}

Test(scores, each_board_ranks_its_best_ten)
{
    for (int i = 0; i < 30; i++) {
        struct score_entry score = score_of(i * 7 % 30, "Ada");
        score.board.is_relaxed = i == 0;
        add(score);
    }
    add(score_of(29, "later"));
    const struct rankings *rankings = ranked("data");
    cr_assert(rankings->count == 2 && rankings->boards[0].count == 10 &&
              rankings->boards[1].count == 1);
    cr_assert_str_eq(rankings->boards[0].top[1].player, "later");
    assert_is(rankings->boards[0].top[9].score, 21);
}

Test(scores, fifty_games_that_end_at_once_lose_no_line)
{
    int gate[2];
    cr_assert(pipe(gate) == 0);
    for (int i = 0; i < 50; i++)
        if (fork() == 0) {
            struct score_entry score = score_of(i, "Ada");
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) == 0 && scores_add("data", &score, &error) ? 0 : 1);
        }
    close(gate[1]);
    for (int i = 0, status = 0; i < 50; i++)
        cr_assert(wait(&status) > 0 && status == 0);
    struct buffer file = sandbox_read("data/scores.tsv");
    assert_is(sandbox_count((const char *)file.bytes, "\n"), 51);
    assert_is(ranked("data")->damaged_lines, 0);
    buffer_free(&file);
}

Test(scores, a_line_cut_off_anywhere_is_skipped_and_kept_and_spoils_no_other)
{
    add(score_of(500, "Ada"));
    struct buffer whole = sandbox_read("data/scores.tsv");
    for (int length = (int)strlen(SCORE_HEADING) + 1; length < whole.length - 1; length++) {
        sandbox_write("data/scores.tsv", whole.bytes, length);
        add(score_of(100, "Bea"));
        const struct rankings *rankings = ranked("data");
        cr_assert(rankings->damaged_lines == 1 && rankings->boards[0].count == 1 &&
                  rankings->boards[0].top->score == 100);
        struct buffer after = sandbox_read("data/scores.tsv");
        cr_assert(memcmp(after.bytes, whole.bytes, (size_t)length) == 0);
        buffer_free(&after);
    }
    buffer_free(&whole);
}

Test(scores, a_full_disk_leaves_the_file_as_it_was)
{
    struct stat before;
    struct stat after;
    struct rlimit usual;
    struct score_entry score = score_of(500, "Ada");
    add(score);
    stat("data/scores.tsv", &before);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)before.st_size + 20, usual.rlim_max});
    bool added = scores_add("data", &score, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    stat("data/scores.tsv", &after);
    cr_assert(!added && after.st_size == before.st_size);
    assert_has(error.message, "data/scores.tsv: not saved");
}

Test(scores, a_file_that_is_half_full_takes_only_scores_that_make_the_top)
{
    for (int i = 0; i < SCORES_TOP; i++)
        add(score_of(500, "Ada"));
    cr_assert(truncate("data/scores.tsv", SCORES_FULL_BYTES / 2) == 0);
    struct score_entry score = score_of(400, "Bea");
    cr_assert_not(scores_add("data", &score, &error));
    add(score_of(600, "Bea"));
}

Test(scores, a_name_stays_text)
{
    static const char *const cases[][2] = {
        {"a\tb\nc", "a?b?c"},      {"\033[31mred", "?[31mred"},
        {"=SUM(A1)", "'=SUM(A1)"}, {"  @cmd ", "'@cmd"},
        {"\"+1", "'+1"},           {"Zoë\xE2\x80\xAE\xE2\x80\xAC\xC2\x9B", "Zoë?"},
        {"\xE2\x80\x8B-1", "'-1"}, {"abcdefghijklmnopqrs", "abcdefghijklmnop"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        add(score_of(i, cases[i][0]));
        cr_expect_str_eq(ranked("data")->boards[0].top->player, cases[i][1]);
    }
    assert_is(ranked("data")->damaged_lines, 0);
}

Test(scores, the_first_format_still_opens)
{
    struct buffer sample = sandbox_read(sandbox_source("tests/samples/scores-format-1.tsv"));
    sandbox_write("tumbledown/scores.tsv", sample.bytes, sample.length);
    buffer_free(&sample);
    const struct outcome *outcome = TUMBLEDOWN("scores");
    assert_has(outcome->out, "girders\tcampaign\tnormal\t1\t21400\tZoë\t2027-01-02T10:00:"
                             "00Z\t4\t12\t00000000\t1\t20270102-095500-1a2b3c4d\n");
    assert_has(outcome->out, "hills\tdaily-2027-01-02\trelaxed\t1\t8120\t'=Al\t");
    assert_has(
        outcome->out,
        "hills\told-mine\tnormal\t1\t5200\tZoë\t2027-01-02T10:10:00Z\t186\t3\tb50b7a7e\t1\t\n");
    cr_assert(outcome->status == 0 && !outcome->err[0]);
}

static enum replay_fate discard_run(const char *folder, const struct replay_slot *slot, time_t left)
{
    cr_assert(strncmp(slot->path, folder, strlen(folder)) == 0 && left == 2000000005);
    return FATE_DISCARDED;
}

Test(scores, the_folder_keeps_the_best_the_recent_the_living_and_whatever_the_player_named)
{
    char names[12][SCORE_REPLAY_CAPACITY];
    struct replay_slot living;
    cr_assert(replay_folder_create(&living, "data", &error));
    for (int i = 0; i < 12; i++) {
        struct replay_slot slot;
        cr_assert(replay_folder_create(&slot, "data", &error));
        futimens(slot.descriptor, (struct timespec[]){{2000000000 + i, 0}, {2000000000 + i, 0}});
        struct score_entry score = score_of(i == 2 ? 900 : 1, "Ada");
        memcpy(names[i], slot.name, sizeof slot.name);
        memcpy(score.replay, slot.name, sizeof slot.name);
        add(score);
        replay_folder_release(&slot, i == 5 ? FATE_UNFINISHED : FATE_FINISHED);
    }
    sandbox_write_text("data/replays/mine.replay", "x");
    sandbox_write_text("data/replays/20200101-000000-00000000.replay", "x");
    replay_folder_prune(
        "data",
        (struct replay_folder_limits){.recent = 3, .best = 1, .unfinished = 0, .megabytes = 1},
        discard_run);
    for (int i = 0; i < 12; i++)
        assert_is(sandbox_count_files(sandbox_format("data/replays/%s.*", names[i])),
                  i == 2 || i >= 9);
    assert_is(sandbox_count_files("data/replays/*"), 4 + 3);
    replay_folder_release(&living, FATE_DISCARDED);
}

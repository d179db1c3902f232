/* Boards, and which replays are kept. */
#include "base/random.h"
#include "support/check.h"
#include "support/ledger.h"
#include "ui/score_table.h"

#include <unistd.h>

SUITE(scores);

enum { SMALL = 100, LARGE = 300 << 10 /* of which three fit in a megabyte */ };

static struct records records;

static void open_folder(bool is_host, int megabytes)
{
    records_open(&records, "tumbledown", is_host, megabytes);
    records_enter(&records, (struct player_record){.id = PLAYERS_AT_HOME});
}

/* Returns its replay's name. */
static const char *add(const char *name, int score, const char *day, int bytes)
{
    if (records.is_host)
        records.player.id = players_make(records_database(&records), name);
    return ledger_file(&records, ledger_entry(name, score, day), bytes);
}

static struct ranking ranked(void)
{
    struct ranking ranking;
    struct score_entry entry = ledger_entry("", 0, NULL);
    scores_rank(records_database(&records), &entry.board, records_viewer(&records), &ranking);
    return ranking;
}

/* The scores that still have their replay, in the order that they were added. */
static void note_if_kept(void *text, const struct score_entry *entry)
{
    char *path = run_file_find("tumbledown", entry->run);
    if (path)
        buffer_add_text(text, sandbox_format("%d ", entry->score));
    free(path);
}

static const char *kept(void)
{
    struct buffer text = {0};
    scores_visit_all(records_database(&records), note_if_kept, &text);
    const char *list = sandbox_format("%.*s", text.length, text.bytes ? (char *)text.bytes : "");
    buffer_free(&text);
    return list;
}

static void count_nothing(void *context, const struct score_entry *entry)
{
    (void)context;
    (void)entry;
}

/* Against a count from every score, with many ties and with removals. */
Test(scores, ranks_and_the_own_place_are_those_of_a_plain_count)
{
    enum { RUNS = 150, PLAYERS = 25 };
    for (int is_host = 0; is_host < 2; is_host++) {
        struct random random = random_from(3, 0);
        struct score_entry added[RUNS] = {0};
        int best_of[PLAYERS]; /* an index of `added` */
        open_folder(is_host, 0);
        for (int i = 0; i < RUNS; i++) {
            int player = random_between(&random, 0, PLAYERS - 1);
            added[i] = ledger_entry(sandbox_format("%d", player),
                                    10 * random_between(&random, 0, 40), NULL);
            added[i].seed = (uint64_t)player;
            strncpy(added[i].run, add(added[i].player, added[i].score, NULL, SMALL),
                    BOARD_RUN_CAPACITY - 1);
            struct score_entry *gone = &added[random_between(&random, 0, 4 * i + 1) % RUNS];
            if (gone < &added[i] && gone->score >= 0) {
                assert_is(scores_remove(&records.database, gone, 0, count_nothing, NULL), 1);
                gone->score = -1;
            }
            memset(best_of, -1, sizeof best_of);
            for (int j = 0; j <= i; j++) {
                int *best = &best_of[added[j].seed];
                *best = added[j].score > (*best < 0 ? -1 : added[*best].score) ? j : *best;
            }
            int own = is_host ? best_of[player] : i;
            int rank = 0;
            int size = 0;
            for (int j = 0; j <= i; j++) {
                bool is_placed = is_host ? best_of[added[j].seed] == j : added[j].score >= 0;
                size += is_placed;
                rank += is_placed && added[j].score + (j <= own) > added[own].score;
            }
            struct ranking ranking = ranked();
            const struct placing *place = &ranking.places[min_int(rank - 1, SCORES_TOP)];
            insist(ranking.size == size &&
                       ranking.count == min_int(size, SCORES_TOP) + (rank > SCORES_TOP) &&
                       place->is_own && place->rank == rank &&
                       strcmp(place->entry.run, added[own].run) == 0,
                   "run %d: %d of %d, not %d of %d", i, place->rank, ranking.size, rank, size);
        }
        records_close(&records);
        sandbox_run(WORDS("rm", "-r", "tumbledown"));
    }
}

Test(scores, todays_boards_come_first_then_all_time_stages_earlier_rules_and_earlier_days)
{
    struct board_date today = board_today();
    struct score_entry entries[] = {
        ledger_entry("", 6, "2001-01-01"), ledger_entry("", 4, NULL),
        ledger_entry("", 3, NULL),         ledger_entry("", 5, "2001-01-02"),
        ledger_entry("", 2, NULL),         ledger_entry("", 1, today.text)};
    entries[1].board.rules_version = 1;
    entries[2].board.grid_hash = 99;
    open_folder(false, 0);
    for (int i = 0; i < COUNT_OF(entries); i++)
        ledger_file(&records, entries[i], SMALL);
    for (enum board_set set = BOARDS_CURRENT; set <= BOARDS_ALL; set++) {
        struct board_list list = score_table_list(&records.database, set);
        assert_is(list.count, set == BOARDS_CURRENT ? 4 : set == BOARDS_ALL ? 6 : 2);
        for (int i = 0; i < list.count; i++)
            assert_is(list.leaders[i].score, i + (set == BOARDS_OF_EARLIER_DAYS ? 5 : 1));
        free(list.leaders);
    }
    cr_assert_str_eq(score_table_title(&entries[2].board).text, "hills home-made endless");
    records_close(&records);
}

Test(scores, the_best_run_keeps_its_replay_through_any_number_of_dailies_and_no_score_is_dropped)
{
    open_folder(false, 1);
    add("Ada", 9000, NULL, LARGE);
    for (int day = 0; day < 250; day++)
        add("Ada", day, sandbox_format("2001-%05d", day), LARGE / 3);
    cr_assert_str_eq(kept(), "9000 243 244 245 246 247 248 249 ");
    assert_is(sandbox_count_files("tumbledown/replays/*"), 8);
    records_close(&records);
    assert_is(ledger_read(NULL).scores, 251);
}

Test(scores, a_guests_runs_push_out_only_their_own_and_never_their_best)
{
    open_folder(true, 0);
    add("Ada", 2, NULL, SMALL);
    add("Ada", 1, NULL, SMALL);
    add("Bea", 500, NULL, SMALL);
    add("Bea", 7, "2001-01-01", SMALL);
    for (int i = 100; i < 140; i++)
        add("Bea", i, NULL, SMALL);
    cr_assert_str_eq(kept(), "2 1 500 7 135 136 137 138 139 ");
    records_close(&records);
}

Test(scores, past_the_size_limit_old_dailies_go_and_then_the_lowest_ranks)
{
    open_folder(true, 2);
    add("Ada", 900, NULL, LARGE);
    add("Ada", 800, NULL, LARGE); /* no rank, since she has a better */
    add("Bea", 100, NULL, LARGE);
    add("Bea", 51, "2001-01-02", LARGE);
    add("Bea", 50, "2001-01-01", LARGE);
    add("Bea", 1, board_today().text, LARGE);
    static const char *const left[] = {"900 800 100 51 1 200 ", "900 800 100 1 200 201 ",
                                       "900 100 1 200 201 202 ", "900 1 200 201 202 203 ",
                                       "900 1 201 202 203 204 "};
    for (int i = 0; i < COUNT_OF(left); i++) {
        add(sandbox_format("guest %d", i), 200 + i, NULL, LARGE);
        cr_assert_str_eq(kept(), left[i]);
    }
    records_close(&records);
}

Test(scores, the_folder_remembers_its_limit_and_a_renamed_replay_is_never_deleted)
{
    open_folder(false, 1);
    const char *name = add("Ada", 1, "2001-01-01", LARGE);
    cr_assert(rename(sandbox_format("tumbledown/replays/%s.replay", name),
                     "tumbledown/replays/mine.replay") == 0);
    sandbox_write_text("tumbledown/replays/20200101-000000-00000000.replay", "a friend's");
    records_close(&records);
    open_folder(false, 0);
    for (int i = 0; i < 40; i++)
        add("Ada", 10 + i, NULL, LARGE);
    cr_assert_str_eq(kept(), "47 48 49 ");
    assert_is(sandbox_count_files("tumbledown/replays/*"), 3 + 2);
    records_close(&records);
}

Test(scores, an_operator_removes_one_by_its_replay_or_by_its_name_and_date)
{
    open_folder(true, 0);
    char best[BOARD_RUN_CAPACITY];
    snprintf(best, sizeof best, "%s", add("Ada", 900, NULL, SMALL));
    add("Ada", 800, NULL, SMALL);
    add("=Bea", 700, NULL, SMALL);
    struct board_date date = board_date(ranked().places[1].entry.ended);
    assert_has(TUMBLEDOWN("scores", "--host=tumbledown", "remove", best)->out,
               "removed 900 by Ada");
    assert_has(TUMBLEDOWN("scores", "--host=tumbledown", "remove", "'=bea", date.text)->out,
               "removed 700");
    assert_has(TUMBLEDOWN("scores", "--host=tumbledown", "remove", best)->err, "lists no score");
    assert_has(TUMBLEDOWN("scores", "--host=tumbledown", "remove", "Ada", "today")->err,
               "not a time");
    for (int i = 0; i < 10; i++)
        add("Ada", i, NULL, SMALL);
    cr_assert_str_eq(kept(), "800 5 6 7 8 9 ");
    struct score_entry entry = ledger_entry("", 0, NULL);
    assert_is(scores_records(&records.database, &entry.board).progress, 80);
    assert_is(sandbox_count_files("tumbledown/replays/*"), 6);
    records_close(&records);
}

#include "base/memory.h"
#include "base/random.h"
#include "bench/bench.h"

#include "support/ledger.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIES = 200, DAYS = 365, CROWD = 100, CROWD_ROUNDS = 5, ROUND_TICKS = TICKS_PER_SECOND };

struct timings {
    micros_t items[TRIES];
    int count;
};

static void note(struct timings *timings, micros_t start)
{
    timings->items[timings->count++] = clock_now() - start;
}

static void report(const char *name, struct timings *timings)
{
    printf("  %-28s %8.2f %8.2f ms\n", name,
           (double)bench_percentile(timings->items, timings->count, 50) / 1000,
           (double)bench_percentile(timings->items, timings->count, 99) / 1000);
}

/* Half are on the endless board and the rest on a year's dailies. Each guest has replays too. */
static void fill(const char *folder, int scores, int players)
{
    struct records records;
    struct error error;
    struct random random = random_from(1, 0);
    records_open(&records, folder, players > 1, 0);
    struct database *database = records_database(&records);
    database_set_roomy(database, true);
    database_begin(database);
    for (int i = 0; i < scores; i++) {
        time_t day = time(NULL) - (time_t)86400 * random_between(&random, 0, DAYS - 1);
        struct shelved_run run = {
            ledger_entry(sandbox_format("guest %d", random_between(&random, 1, players)),
                         10 * random_between(&random, 0, random_between(&random, 0, 9000)),
                         i % 2 ? sandbox_format("%.10s", board_date(day).text) : NULL),
            .written_ms = i, .bytes = 1000, .is_over = true, .was_played = true};
        snprintf(run.entry.run, sizeof run.entry.run, "20260101-000000-%08x", (unsigned)i);
        run.player = players > 1 ? players_make(database, run.entry.player) : PLAYERS_AT_HOME;
        scores_add(database, &run.entry, run.player, false);
        if (i < 6 * players)
            shelf_put(database, &run);
    }
    MUST(database_commit(database, &error));
    records_close(&records);
}

static void time_page(struct studio *studio, struct timings *timings, const char *item)
{
    while (!strstr(studio_text(studio), sandbox_format("> %s", item)))
        studio_press(studio, SPECIAL_DOWN);
    micros_t start = clock_now();
    studio_press(studio, SPECIAL_ENTER);
    studio_draw(studio);
    note(timings, start);
}

/* Each try is a new visit by another player, so nothing is in SQLite's cache. */
static void time_visits(int scores, int players)
{
    enum { ENTER, START, END, BOARDS, BOARD, DAILIES, STEPS };
    static const char *const names[STEPS] = {
        "entering, with the menu", "starting a run",    "ending it",
        "the list of boards",      "the endless board", "a year of dailies"};
    struct timings timings[STEPS] = {0};
    struct error error;
    const char *host = players > 1 ? "--host=tumbledown" : NULL;
    printf("%d scores, %d player%s\n", scores, players, host ? "s" : " at home");
    fill("tumbledown", scores, players);
    for (int try = 0; try < TRIES; try++) {
        struct studio *studio = studio_open(
            80, 24, WORDS("--seed=7", sandbox_format("--name=guest %d", 1 + try % players), host));
        micros_t start = clock_now();
        title_open(studio->session);
        session_settle(studio->session);
        note(&timings[ENTER], start);
        start = clock_now();
        MUST(run_start(studio->run, (struct run_request){.game = GAME_HILLS}, &error));
        run_step(studio->run, BUTTON_GAS);
        note(&timings[START], start);
        ledger_fly(studio->run, 60);
        start = clock_now();
        run_end(studio->run);
        scores_own_place(&studio->context.records.database, &studio->run->header.board,
                         records_viewer(&studio->context.records));
        note(&timings[END], start);
        MUST(studio->context.records.filing_count == 0);
        time_page(studio, &timings[BOARDS], "Scores");
        time_page(studio, &timings[BOARD], "hills endless");
        studio_press(studio, SPECIAL_ESCAPE);
        time_page(studio, &timings[DAILIES], "Earlier days");
        studio_close(studio);
    }
    for (int step = 0; step < STEPS; step++)
        report(names[step], &timings[step]);
    for (const char *const *option = WORDS("--seed=1", "--all"); *option; option++) {
        micros_t start = clock_now();
        MUST(sandbox_run(WORDS(sandbox_program(), "scores", *option, host))->status == 0);
        printf("  `scores%s` %.0f ms\n", option[1] ? "" : " --all",
               (double)(clock_now() - start) / 1000);
    }
}

struct rush {
    micros_t start;
    struct {
        micros_t latest_tick, longest_unsaved;
    } guests[CROWD];
};

/* It keeps the loop's time, and ends a run on the same tick as every other. */
static _Noreturn void play_in_crowd(struct rush *crowd, int number)
{
    struct studio *studio = ledger_start(
        GAME_HILLS, WORDS("--host=tumbledown", sandbox_format("--name=guest %d", 1000 + number)));
    struct records *records = &studio->context.records;
    micros_t ended = 0;
    for (int tick = 1; tick <= (CROWD_ROUNDS + 1) * ROUND_TICKS; tick++) {
        micros_t due = crowd->start + SECONDS(tick) / TICKS_PER_SECOND;
        for (micros_t now = 0; (now = clock_now()) < due;) {
            if (records->filing_count > 0)
                crowd->guests[number].longest_unsaved =
                    clock_later(crowd->guests[number].longest_unsaved, now - ended);
            micros_t wake = clock_earlier(records_retry(records, now, false), due);
            usleep((useconds_t)clock_later(wake - clock_now(), 0));
        }
        crowd->guests[number].latest_tick =
            clock_later(crowd->guests[number].latest_tick, clock_now() - due);
        ledger_fly(studio->run, tick <= CROWD_ROUNDS * ROUND_TICKS);
        if (tick % ROUND_TICKS == 0 && tick <= CROWD_ROUNDS * ROUND_TICKS) {
            ended = due;
            ledger_end(studio->run);
        }
    }
    _exit(records->filing_count);
}

static void time_crowd(void)
{
    struct rush *crowd =
        mmap(NULL, sizeof *crowd, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int before = ledger_read("tumbledown").scores;
    crowd->start = clock_now() + SECONDS(3);
    for (int i = 0; i < CROWD; i++)
        if (fork() == 0)
            play_in_crowd(crowd, i);
    micros_t latest = 0;
    micros_t longest = 0;
    for (int i = 0, status = 0; i < CROWD; i++)
        MUST(wait(&status) > 0 && status == 0);
    for (int i = 0; i < CROWD; i++) {
        latest = clock_later(latest, crowd->guests[i].latest_tick);
        longest = clock_later(longest, crowd->guests[i].longest_unsaved);
    }
    printf("%d processes end runs together %d times: %d scores, all saved within %.0f ms; the "
           "latest tick is %.0f ms late, and one is lost at 500\n",
           CROWD, CROWD_ROUNDS, ledger_read("tumbledown").scores - before, (double)longest / 1000,
           (double)latest / 1000);
    munmap(crowd, sizeof *crowd);
}

static void time_upgrade(void)
{
    const char *script = "mkdir old; \"$0\" scores --all --host=tumbledown | head -n 300001"
                         " >old/scores.tsv";
    MUST(sandbox_run(WORDS("sh", "-c", script, sandbox_program()))->status == 0);
    micros_t start = clock_now();
    int scores = ledger_read("old").scores;
    printf("taking in %d lines of scores.tsv, as many as version 1.0 kept: %.1f s\n", scores,
           (double)(clock_now() - start) / 1e6);
}

static void clear(void)
{
    MUST(sandbox_run(WORDS("rm", "-rf", "tumbledown", "old"))->status == 0);
}

void bench_records(void)
{
    printf("  %-28s %8s %8s\n", "", "median", "p99");
    clear();
    time_visits(1000, 1);
    clear();
    time_visits(1000000, 1);
    clear();
    time_visits(1000000, 10000);
    time_crowd();
    time_upgrade();
    clear();
}

#include "run/games.h"
#include "run/resume.h"
#include "run/unfinished.h"
#include "run/verify.h"
#include "support/check.h"
#include "support/ledger.h"
#include "support/painting.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

SUITE(replay);

static struct error error;

/* Returns the last status. */
static struct status record(enum game_kind game, int ticks)
{
    struct studio *studio = ledger_start(game, WORDS("--seed=4", "--record=run.replay"));
    ledger_fly(studio->run, ticks);
    struct status status = studio->run->scene.status;
    studio_close(studio);
    return status;
}

static bool verifies(const char *path)
{
    struct replay replay;
    bool is_true =
        replay_open(&replay, path, &error) && verify_replay(&replay, &(bool){false}, &error);
    replay_close(&replay);
    return is_true;
}

/* Writes a replay again with sound checksums, as a forger or another version would. */
static void rewrite(const char *path, void (*change)(enum chunk_kind kind, struct buffer *plain))
{
    struct buffer out = {0};
    struct buffer plain = {0};
    struct chunk chunk;
    struct chunk_cursor read_to;
    struct chunk_cursor written_to = chunk_write_signature(&out);
    FILE *file = fopen(path, "rb");
    cr_assert(chunk_read_signature(file, &read_to, &error));
    while (chunk_scan(file, &read_to, &chunk) == CHUNK_READ && chunk_unpack(file, &chunk, &plain)) {
        change(chunk.kind, &plain);
        chunk_write(&out, &written_to, chunk.kind, chunk.ticks, &plain);
    }
    fclose(file);
    sandbox_write(path, out.bytes, out.length);
    buffer_free(&out);
    buffer_free(&plain);
}

static void use_other_rules(enum chunk_kind kind, struct buffer *plain)
{
    if (kind == CHUNK_HEADER)
        plain->bytes[0] = 0;
}

static void press_other_buttons(enum chunk_kind kind, struct buffer *plain)
{
    if (kind == CHUNK_TICKS)
        plain->bytes[0] = 2 * BUTTON_LEFT;
}

Test(replay, both_games_verify_and_take_under_200_kB_a_minute)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        struct stat file;
        record((enum game_kind)game, 30 * TICKS_PER_SECOND);
        cr_assert(verifies("run.replay"), "%s", error.message);
        cr_assert(stat("run.replay", &file) == 0 && file.st_size < 100000);
    }
}

Test(replay, seeking_anywhere_gives_the_scene_and_the_ground_that_were_played)
{
    enum { TICKS = 2400, EVERY = 97 };
    static struct scene scenes[TICKS / EVERY + 1];
    int surfaces[COUNT_OF(scenes)];
    struct studio *studio = ledger_start(GAME_HILLS, WORDS("--seed=4", "--record=run.replay"));
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        ledger_fly(studio->run, i ? EVERY : 1);
        scenes[i] = studio->run->scene;
        surfaces[i] =
            grid_run_end(studio->run->leg.game->backdrop.grid,
                         scenes[i].status.focus.x + (i % 2 ? 1500 : -600), 0, 999, MATERIAL_EMPTY);
    }
    cr_assert_not(studio->run->is_over);
    studio_close(studio);
    struct replay replay;
    cr_assert(replay_open(&replay, "run.replay", &error));
    for (int step = 0; step < 3 * COUNT_OF(scenes); step++) {
        int i = (step < COUNT_OF(scenes) ? step : step * 7) % COUNT_OF(scenes);
        cr_assert(replay_go_to(&replay, i * EVERY) &&
                  replay_fields_scenes_equal(&replay.scene, &scenes[i]));
        replay_fill_ground(&replay);
        assert_is(grid_run_end(replay.backdrop.grid,
                               scenes[i].status.focus.x + (i % 2 ? 1500 : -600), 0, 999,
                               MATERIAL_EMPTY),
                  surfaces[i]);
    }
    replay_close(&replay);
}

Test(replay, any_changed_byte_fails_and_a_file_cut_anywhere_plays_as_far_as_it_goes)
{
    record(GAME_HILLS, 200);
    struct buffer file = sandbox_read("run.replay");
    int longest = 0;
    for (int at = 0; at < file.length; at += 1 + at / 200) {
        file.bytes[at] ^= 4;
        sandbox_write("bad.replay", file.bytes, file.length);
        file.bytes[at] ^= 4;
        insist(!verifies("bad.replay"), "byte %d", at);
        sandbox_write("cut.replay", file.bytes, at);
        struct replay replay;
        int ticks = replay_open(&replay, "cut.replay", &error) &&
                            replay_go_to(&replay, replay.tick_count - 1)
                        ? replay.tick_count
                        : 0;
        replay_close(&replay);
        insist(ticks >= longest && !verifies("cut.replay"), "length %d", at);
        longest = ticks;
    }
    assert_within(longest, 180, 200);
    buffer_free(&file);
}

Test(replay, sound_checksums_do_not_make_a_forgery_verify)
{
    record(GAME_GIRDERS, 200);
    rewrite("run.replay", press_other_buttons);
    cr_assert_not(verifies("run.replay"));
    assert_has(error.message, "do not give what it shows");
}

/* Each stage's buttons do give its scenes, but the second starts with more than the first left. */
Test(replay, a_stage_must_start_as_the_one_before_it_ended)
{
    static const struct game_setup gains[] = {
        {0}, {.score = 100}, {.lives = 1}, {.seed = 1}, {.stages_cleared = 1}};
    for (const struct game_setup *gain = gains; gain < gains + COUNT_OF(gains); gain++) {
        struct studio *studio =
            ledger_start(GAME_GIRDERS, WORDS("--seed=4", "--record=run.replay"));
        struct run *run = studio->run;
        while (run->leg.setup.stages_cleared == 0)
            ledger_fly(run, 1);
        struct game_setup setup = run->leg.setup;
        setup.score += gain->score;
        setup.lives += gain->lives;
        setup.seed += gain->seed;
        setup.stages_cleared += gain->stages_cleared;
        studio_start_leg_again(run, setup);
        ledger_fly(run, 60);
        studio_close(studio);
        assert_is(verifies("run.replay"), gain == gains);
        cr_assert(gain == gains || strstr(error.message, "stage 2 does not follow"), "%s",
                  error.message);
    }
}

Test(replay, a_guest_resumes_only_a_run_of_their_own)
{
    struct studio *studio = ledger_start(GAME_HILLS, WORDS("--host=arcade", "--name=one"));
    ledger_fly(studio->run, 100);
    studio_close(studio);
    for (int is_owner = 0; is_owner < 2; is_owner++) {
        studio =
            studio_open(80, 24, WORDS("--host=arcade", is_owner ? "--name=one" : "--name=two"));
        assert_is(resume_run(studio->run, NULL, &error), is_owner);
        studio_close(studio);
    }
}

Test(replay, relaxed_play_and_its_replay_run_at_three_quarters_of_the_speed)
{
    for (int is_relaxed = 0; is_relaxed < 2; is_relaxed++) {
        struct studio *studio =
            studio_open(80, 24, WORDS("--record=run.replay", is_relaxed ? "--relaxed" : NULL));
        studio_play(studio, (struct run_request){.game = GAME_HILLS});
        studio_press(studio, SPECIAL_RIGHT);
        assert_is(SECONDS(1) / studio_tick_period(studio), is_relaxed ? 45 : 60);
        ledger_fly(studio->run, 60);
        studio_close(studio);
        studio = studio_open(80, 24, NULL);
        cr_assert(replay_page_open(studio->session, "run.replay", NULL, &error));
        assert_is(SECONDS(1) / studio_tick_period(studio), is_relaxed ? 45 : 60);
        studio_close(studio);
    }
}

Test(replay, after_a_change_of_rules_it_still_plays_but_says_that_it_cannot_be_verified)
{
    struct status last = record(GAME_GIRDERS, 1500);
    rewrite("run.replay", use_other_rules);
    rewrite("run.replay", press_other_buttons);
    cr_assert_not(verifies("run.replay"));
    assert_has(error.message, "rules version 0");
    struct studio *studio = studio_open(80, 24, NULL);
    cr_assert(replay_page_open(studio->session, "run.replay", NULL, &error));
    while (studio_tick_period(studio)) {
        studio_tick(studio);
        studio_draw(studio);
    }
    assert_has(studio_text(studio), sandbox_format(" scored %d ", last.score));
    studio_close(studio);
}

Test(replay, one_of_earlier_rules_still_verifies_if_no_change_touched_it)
{
    cr_assert(verifies(sandbox_source("tests/samples/hills-format-1.replay")), "%s", error.message);
}

Test(replay, resuming_goes_on_from_the_very_tick)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        struct studio *studio = ledger_start((enum game_kind)game, WORDS("--seed=4"));
        ledger_fly(studio->run, 1500);
        struct scene left = studio->run->scene;
        studio_close(studio);
        studio = studio_open(80, 24, WORDS("--record=whole.replay"));
        cr_assert(resume_run(studio->run, NULL, &error), "%s", error.message);
        cr_assert(replay_fields_scenes_equal(&left, &studio->run->scene));
        ledger_fly(studio->run, 900);
        cr_assert(run_restart(studio->run, false, &error));
        studio_close(studio);
        cr_assert(verifies("whole.replay"), "%s", error.message);
    }
    assert_is(sandbox_count_files("tumbledown/replays/*"), 2);
}

Test(replay, under_other_rules_a_run_resumes_from_its_stage_or_checkpoint_with_its_score)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        struct status last = record((enum game_kind)game, 1500);
        struct studio *studio = studio_open(80, 24, NULL);
        run_context_recognise(&studio->context);
        char *path = unfinished_latest_replay(&studio->context.records, &error);
        rewrite(path, use_other_rules);
        rewrite(path, press_other_buttons);
        free(path);
        cr_assert(resume_run(studio->run, NULL, &error), "%s", error.message);
        const struct status *status = &studio->run->scene.status;
        cr_assert(status->score == last.score && status->lives == last.lives &&
                  status->theme == last.theme);
        cr_assert(game == GAME_GIRDERS
                      ? studio->run->leg.setup.stages_cleared == 1
                      : status->distance_px == last.checkpoint_px && last.checkpoint_px > 0);
        studio_close(studio);
    }
    assert_is(sandbox_count_files("tumbledown/replays/*.run"), 2);
}

Test(replay, with_no_terminal_the_file_to_record_is_left_alone)
{
    record(GAME_HILLS, 100);
    assert_is(TUMBLEDOWN("hills", "--record", "run.replay")->status, 1);
    cr_assert(verifies("run.replay"), "%s", error.message);
}

Test(replay, two_games_at_once_do_not_touch_each_other)
{
    struct studio *first = ledger_start(GAME_HILLS, WORDS("--seed=1"));
    struct studio *second = ledger_start(GAME_HILLS, WORDS("--seed=2"));
    ledger_fly(first->run, 100);
    ledger_fly(second->run, 100);
    struct studio *third = studio_open(80, 24, NULL);
    cr_assert_not(resume_run(third->run, NULL, &error));
    studio_close(first);
    cr_assert(resume_run(third->run, NULL, &error) && third->run->header.seed == 1);
    studio_close(second);
    studio_close(third);
    assert_is(sandbox_count_files("tumbledown/replays/*.run"), 2);
}

Test(replay, the_best_run_on_the_same_ground_comes_back_as_a_ghost)
{
    struct studio *studio = ledger_start(GAME_HILLS, WORDS("--seed=4"));
    struct run *run = studio->run;
    ledger_fly(run, 200);
    cr_assert_null(ghost_scene(&run->ghost, 0));
    struct scene best = run->scene;
    ledger_fly(run, 100);
    cr_assert(run_restart(run, false, &error));
    ledger_fly(run, 50);
    cr_assert(run_restart(run, false, &error));
    for (int tick = 0; tick < 30; tick++)
        run_step(run, 0); /* the race starts with the first pedal */
    for (int tick = 0; tick < 200; tick++)
        run_step(run, BUTTON_BRAKE);
    cr_assert(replay_fields_scenes_equal(ghost_scene(&run->ghost, 0), &best));
    studio_close(studio);
    studio = ledger_start(GAME_HILLS, WORDS("--seed=5"));
    ledger_fly(studio->run, 1);
    cr_assert_null(ghost_scene(&studio->run->ghost, 0));
    studio_close(studio);
}

Test(replay, the_daily_seed_and_board_are_the_date_in_utc)
{
    setenv("TZ", "AAA-14", 1);
    struct studio *studio = ledger_start(GAME_HILLS, WORDS("--seed=4", "--daily"));
    const struct run_header *header = &studio->run->header;
    char date[32];
    strftime(date, sizeof date, "daily-%Y-%m-%d %Y%m%d", gmtime(&(time_t){header->started}));
    cr_assert_str_eq(sandbox_format("%s %d", header->board.name, (int)header->seed), date);
    studio_close(studio);
}

/* These files must open for good. Once the rules change, new ones are added to be verified. */
Test(replay, every_format_still_opens_and_these_rules_reproduce_it)
{
    static const struct {
        const char *name;
        int ticks, score;
    } samples[] = {{"girders-format-1", 7800, 37600}, {"hills-format-1", 3000, 17990},
                   {"course-format-1", 1209, 6470},   {"pack-format-2", 516, 15000},
                   {"girders-rules-2", 7800, 37800},  {"hills-rules-2", 3000, 17990},
                   {"course-rules-2", 1209, 6470}};
    int verified[GAME_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const char *path =
            sandbox_source(sandbox_format("tests/samples/%s.replay", samples[i].name));
        struct replay replay;
        cr_assert(replay_open(&replay, path, &error) &&
                      replay_go_to(&replay, replay.tick_count - 1),
                  "%s", error.message);
        cr_expect(replay.tick_count == samples[i].ticks &&
                      replay.scene.status.score == samples[i].score,
                  "%d ticks, score %d", replay.tick_count, replay.scene.status.score);
        enum game_kind game = replay.header.board.game;
        bool is_current = replay.header.board.rules_version == games_type(game)->rules_version;
        cr_expect(!is_current || verifies(path), "%s", error.message);
        verified[game] += is_current;
        replay_close(&replay);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        cr_expect(verified[game] > 0, "%s has no sample under its rules", games[game].name);
}

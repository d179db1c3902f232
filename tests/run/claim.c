/* Each forgery is played by the real rules, so its buttons do give its scenes. */
#include "support/check.h"
#include "support/ledger.h"
#include "support/painting.h"

SUITE(claim);

static struct error error;

/* Begins its replay again, with the header as it now is. */
static void relabel(struct run *run)
{
    replay_writer_free(&run->saver.writer);
    replay_writer_start(&run->saver.writer, run->header);
    run_write_terms(run);
}

static void assert_verdict(struct studio *studio, const char *verdict)
{
    ledger_fly(studio->run, 30);
    studio_close(studio);
    const struct outcome *outcome = TUMBLEDOWN("replay", "--verify", "run.replay");
    bool is_true = strncmp(verdict, "verified", strlen("verified")) == 0;
    assert_has(is_true ? outcome->out : outcome->err, verdict);
    cr_assert(outcome->status == !is_true && (is_true || !strstr(outcome->out, "verified")));
}

static struct studio *start(enum game_kind game, const char *option)
{
    return ledger_start(game, WORDS("--seed=4", "--record=run.replay", option));
}

static struct studio *start_on(const char *name)
{
    struct studio *studio = studio_open(80, 24, WORDS("--record=run.replay", "--name=Al"));
    struct stage_entry entry = catalogue_find(&studio->context.catalogue, name);
    struct run_request request = {0};
    cr_assert(request_load(&request, &entry, &error) && run_start(studio->run, request, &error));
    return studio;
}

Test(claim, a_run_must_start_as_its_board_does)
{
    static const struct {
        enum game_kind game;
        struct game_setup gain;
        const char *verdict;
    } cases[] = {{GAME_GIRDERS, {0}, "verified"},
                 {GAME_GIRDERS, {.lives = 96}, "girders campaign: it starts with 99 lives"},
                 {GAME_GIRDERS, {.stages_cleared = 500}, "it starts at stage 501"},
                 {GAME_GIRDERS, {.score = 7}, "it starts with 7 points"},
                 {GAME_HILLS, {.start_px = 200 * SCENE_PX_PER_METRE}, "it starts 200 m along"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct studio *studio = start(cases[i].game, NULL);
        struct game_setup setup = cases[i].gain;
        setup.seed = 4;
        setup.lives += studio->run->leg.setup.lives;
        studio_start_leg_again(studio->run, setup);
        assert_verdict(studio, cases[i].verdict);
    }
}

Test(claim, a_daily_must_have_its_days_seed)
{
    assert_verdict(start(GAME_HILLS, "--daily"), "verified");
    struct studio *studio = start(GAME_HILLS, NULL);
    board_name_daily(studio->run->header.board.name, studio->run->header.started);
    relabel(studio->run);
    assert_verdict(studio, "its seed, 4, is not that day's");
    studio = start(GAME_HILLS, "--daily");
    board_name_daily(studio->run->header.board.name, 0);
    relabel(studio->run);
    assert_verdict(studio, "not a run of hills daily-1970-01-01");
}

Test(claim, relaxed_play_is_not_of_the_normal_board)
{
    assert_verdict(start(GAME_HILLS, "--relaxed"), "verified");
    struct studio *studio = start(GAME_HILLS, "--relaxed");
    struct run *run = studio->run;
    struct run_header header = run->header;
    header.board.is_relaxed = false;
    replay_writer_free(&run->saver.writer);
    replay_writer_start(&run->saver.writer, header);
    run_write_terms(run);
    assert_verdict(studio, "it was played at 45 ticks a second");
}

Test(claim, a_home_made_stage_passes_for_no_other)
{
    painting_save(painting_two_floors(), "campaign.png");
    painting_save(painting_two_floors(), "bakery.png");
    struct studio *studio = start_on("bakery");
    uint32_t shipped_hash = studio->run->header.board.grid_hash;
    assert_verdict(studio, "verified, score 0, girders bakery, 0.5 s, by Al, unfinished");
    assert_verdict(start_on("bakery.png"),
                   "verified, score 0, girders bakery, 0.5 s, by Al, on home-made ground");
    assert_verdict(start_on("campaign.png"), "verified, score 0, girders home-made campaign");
    for (enum run_mode mode = RUN_CAMPAIGN; mode <= RUN_STAGE; mode++) {
        studio = start_on("campaign.png");
        studio->run->header.mode = mode;
        studio->run->header.board.grid_hash = 0;
        relabel(studio->run);
        assert_verdict(studio, mode == RUN_STAGE ? "another kind of run"
                                                 : "its stage 1 is not the campaign's");
    }
    studio = start_on("bakery.png");
    studio->run->header.board.grid_hash = studio->run->leg.stage->hash = shipped_hash;
    relabel(studio->run);
    assert_verdict(studio, "its stage is not that board's");
    studio = start_on("first-shift");
    strncpy(studio->run->header.board.name, "bakery", NAME_CAPACITY);
    relabel(studio->run);
    assert_verdict(studio, "it is a run of first-shift");
}

Test(claim, a_packs_run_verifies_before_its_last_stage_and_only_for_that_pack)
{
    painting_save(painting_two_floors(), "set/1.png");
    painting_save(painting_zigzag(224, 256), "set/2.png");
    assert_verdict(start_on("set"), "verified, score 0, girders set");
    for (int changes_list = 0; changes_list < 2; changes_list++) {
        struct studio *studio = start_on("set");
        studio->run->pack->hashes[!changes_list] ^= 2;
        relabel(studio->run);
        assert_verdict(studio, changes_list ? "its stage 1 is not the pack's" : "not that pack's");
    }
}

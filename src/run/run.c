#include "run/run.h"

#include "run/games.h"
#include "run/verify.h"
#include "store/reached.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RESUME_TRIES = 10, LEAST_KEPT_TICKS = TICKS_PER_SECOND / 2 /* without a button */ };

static void take_leg(struct run *run, struct leg leg)
{
    if (run->leg.game)
        run->leg.game->type->close(run->leg.game);
    if (run->leg.stage != leg.stage)
        stage_delete(run->leg.stage);
    run->leg = leg;
    run->ground_number++;
    if (leg.game)
        leg.game->type->show(leg.game, &run->scene);
}

/* On failure the stage is deleted, unless the run is still using it. */
static bool open_leg(const struct run *run, struct leg *leg, enum game_kind game,
                     struct error *error)
{
    leg->game = games_type(game)->open(leg->stage, leg->setup, error);
    if (!leg->game && leg->stage != run->leg.stage)
        stage_delete(leg->stage);
    return leg->game != NULL;
}

/* The campaign's next stage, or the pack's. */
static bool open_listed_leg(const struct run *run, const struct pack *pack, struct leg *leg,
                            struct error *error)
{
    const struct catalogue *catalogue = &run->context->catalogue;
    int number = leg->setup.stages_cleared;
    leg->stage =
        pack ? pack_load(pack, number, error)
             : catalogue_load(&catalogue->entries[number % catalogue->campaign_count], NULL, error);
    return leg->stage && open_leg(run, leg, leg->stage->game, error);
}

static void announce_leg(struct run *run)
{
    replay_writer_leg(&run->saver.writer, run->leg.setup, run->leg.game);
    ghost_start_leg(&run->ghost, run->leg.setup.stages_cleared, run->leg.stage);
}

/* The player may stay at its start for long, so what they have done is saved now. */
static void reach_leg(struct run *run, struct leg leg)
{
    const struct run_context *context = run->context;
    replay_writer_flush(&run->saver.writer);
    take_leg(run, leg);
    if (run->purpose == RUN_FOR_SCORE && run->header.mode == RUN_CAMPAIGN && context->data_folder &&
        !run_context_is_host(context))
        reached_add(context->data_folder, run->leg.stage->name, &run->saver.error);
}

static void take_pack(struct run *run, struct pack *pack)
{
    if (run->pack != pack)
        pack_delete(run->pack);
    run->pack = pack;
}

static bool has_next_stage(const struct run *run)
{
    return run->header.mode == RUN_CAMPAIGN ||
           (run->pack && run->leg.setup.stages_cleared + 1 < run->pack->stages.count);
}

static void meet_rivals(struct run *run)
{
    const char *folder = run->context->data_folder;
    run->rivals = (struct rivals){0};
    if (run->purpose != RUN_FOR_SCORE || !folder)
        return;
    run->rivals = scores_rivals(folder, &run->header.board,
                                run->header.mode == RUN_ENDLESS ? &run->header.seed : NULL);
    char *path = replay_folder_path(folder, run->rivals.ghost);
    if (run->rivals.ghost[0])
        ghost_open(&run->ghost, path);
    free(path);
}

static void begin(struct run *run, struct leg leg)
{
    take_leg(run, leg);
    run->is_over = run->was_played = false;
    meet_rivals(run);
    if (run->pack && run->purpose == RUN_FOR_SCORE && run->context->data_folder)
        replay_folder_note_pack(run->context->data_folder, run->pack->hash, run->pack->path);
    if (run->purpose != RUN_UNKEPT)
        saver_start(&run->saver, run->context, run->header, run->purpose == RUN_FOR_SCORE);
}

static void finish(struct run *run)
{
    struct score_entry entry =
        saver_score(&run->header, &run->scene.status, run->leg.setup.stages_cleared, time(NULL));
    bool counts = run->purpose == RUN_FOR_SCORE && run->was_played &&
                  (entry.score > 0 || scene_is_over(&run->scene));
    saver_stop(&run->saver, run->context, run->was_played ? FATE_FINISHED : FATE_DISCARDED,
               counts ? &entry : NULL);
    run->is_over = true;
}

static void go_on_if_over(struct run *run)
{
    const struct status *status = &run->scene.status;
    struct leg next = {.setup = {.seed = run->header.seed,
                                 .stages_cleared = run->leg.setup.stages_cleared + 1,
                                 .score = status->score,
                                 .lives = status->lives,
                                 .vehicle = run->leg.setup.vehicle}};
    if (status->phase == PHASE_WON && has_next_stage(run) &&
        open_listed_leg(run, run->pack, &next, &run->saver.error))
        reach_leg(run, next);
    else if (scene_is_over(&run->scene))
        finish(run);
}

void run_step(struct run *run, buttons_t buttons)
{
    struct game *game = run->leg.game;
    if (run->is_over)
        return;
    if (run->leg.ticks == 0) /* by now the first picture is on its way */
        announce_leg(run);
    game->type->step(game, buttons);
    game->type->show(game, &run->scene);
    run->was_played |= ++run->leg.ticks >= LEAST_KEPT_TICKS || buttons != 0;
    replay_writer_tick(&run->saver.writer, buttons, game, &run->scene);
    ghost_step(&run->ghost, buttons);
    go_on_if_over(run);
}

/* A run that is only showing how it was lost has nothing left to resume, so that is played out. */
static void play_out_ending(struct run *run)
{
    const struct status *status = &run->scene.status;
    while (run->leg.game && !run->is_over &&
           (status->phase == PHASE_LOSING ? status->lives == 0
                                          : status->phase == PHASE_WINNING && !has_next_stage(run)))
        run_step(run, 0);
}

static void stop(struct run *run)
{
    play_out_ending(run);
    if (run->leg.game && !run->is_over)
        saver_stop(&run->saver, run->context, run->was_played ? FATE_UNFINISHED : FATE_DISCARDED,
                   NULL);
    run->is_over = true;
    ghost_close(&run->ghost);
}

bool run_set_aside(struct run *run)
{
    play_out_ending(run);
    if (run->is_over || !run->was_played || run->purpose != RUN_FOR_SCORE)
        return false;
    replay_writer_pause(&run->saver.writer);
    return true;
}

void run_leave(struct run *run)
{
    stop(run);
    take_leg(run, (struct leg){0});
    take_pack(run, NULL);
}

bool run_start(struct run *run, struct run_request request, struct error *error)
{
    struct run_header header = request_header(&request, &run->context->options);
    struct leg leg = {.stage = request.stage, .setup = request_setup(&request, header.seed)};
    if (!(header.mode == RUN_CAMPAIGN || request.pack
              ? open_listed_leg(run, request.pack, &leg, error)
              : open_leg(run, &leg, request.game, error))) {
        pack_delete(request.pack == run->pack ? NULL : request.pack);
        return false;
    }
    stop(run);
    take_pack(run, request.pack);
    run->header = header;
    run->purpose = request.purpose;
    run->is_daily = request.is_daily;
    begin(run, leg);
    return true;
}

/* For another run like this one. */
static struct run_request request_again(const struct run *run, struct stage *stage,
                                        struct pack *pack)
{
    return (struct run_request){.game = stage ? stage->game : run->header.board.game,
                                .purpose = run->purpose,
                                .is_daily = run->is_daily,
                                .vehicle = run->leg.setup.vehicle,
                                .stage = stage,
                                .pack = pack};
}

bool run_restart(struct run *run, bool keeps_seed, struct error *error)
{
    play_out_ending(run);
    if (!run->is_over)
        finish(run);
    struct stage *stage = run->header.mode == RUN_STAGE ? run->leg.stage : NULL;
    if (run->header.mode == RUN_PACK && !run->pack)
        return error_set(error, "the pack's folder has gone or changed");
    struct run_request request = request_again(run, stage, run->pack);
    request.seed = keeps_seed ? &run->header.seed : NULL;
    return run_start(run, request, error);
}

bool run_swap_stage(struct run *run, struct stage *stage, struct error *error)
{
    struct status before = run->scene.status;
    bool stays =
        !run->is_over && before.phase == PHASE_PLAYING && stage->game == run->header.board.game;
    if (!run_start(run, request_again(run, stage, NULL), error))
        return false;
    if (stays)
        run->leg.game->type->place(run->leg.game, before.focus);
    run->leg.game->type->show(run->leg.game, &run->scene);
    return true;
}

/* The buttons mean something else now, so a new run takes over from the last stage or checkpoint.
 */
static bool resume_under_new_rules(struct run *run, struct replay *replay, struct error *error)
{
    const struct status *status = &replay->scene.status;
    struct leg leg = {replay->stage, replay->setup, NULL, 0};
    leg.setup.score = status->score;
    leg.setup.lives = status->lives;
    leg.setup.start_px = status->checkpoint_px;
    replay->stage = NULL;
    if (!open_leg(run, &leg, replay->header.board.game, error))
        return false;
    run->header.board.rules_version = leg.game->type->rules_version;
    begin(run, leg);
    run->was_played = true;
    run_step(run, 0);
    replay_writer_flush(&run->saver.writer);
    return true;
}

static bool resume_exactly(struct run *run, struct replay *replay, struct replay_slot *slot,
                           struct error *error)
{
    int last = replay->legs.count - 1;
    struct game *game = verify_leg(replay, last, games_type(replay->header.board.game), error);
    if (!game)
        return false;
    int ticks = replay->tick_count - replay->legs.items[last].first_tick;
    take_leg(run, (struct leg){replay->stage, replay->setup, game, ticks});
    replay->stage = NULL;
    run->is_over = false;
    run->was_played = true;
    meet_rivals(run);
    ghost_start_leg(&run->ghost, run->leg.setup.stages_cleared, run->leg.stage);
    ghost_skip(&run->ghost, replay);
    saver_resume(&run->saver, run->context, *slot, replay, game);
    *slot = (struct replay_slot){0};
    go_on_if_over(run);
    return true;
}

/* The replay holds only the stages played so far. */
static void find_pack_again(struct run *run)
{
    const struct board_key *board = &run->header.board;
    struct stage_entry entry = {
        .path = replay_folder_pack_path(run->context->data_folder, board->grid_hash)};
    struct error error;
    snprintf(entry.name, sizeof entry.name, "%.63s", board->name);
    struct pack *pack = pack_open(&entry, &error);
    if (pack && pack->hash == board->grid_hash) {
        take_pack(run, pack);
    } else {
        pack_delete(pack);
        error_set(&run->saver.error,
                  "the pack's folder has gone or changed, so the run ends with this stage");
    }
    free(entry.path);
}

/* A file that cannot be resumed is put with the finished ones, out of the way of the next. */
static bool resume_slot(struct run *run, struct replay_slot *slot, struct error *error)
{
    struct replay replay;
    bool resumed =
        replay_open(&replay, slot->path, error) && replay_go_to(&replay, replay.tick_count - 1);
    if (resumed) {
        run_leave(run);
        run->header = replay.header;
        run->purpose = RUN_FOR_SCORE;
        if (replay.header.mode == RUN_PACK)
            find_pack_again(run);
        run->is_daily = request_was_daily(&replay.header);
        resumed = (replay.header.board.rules_version ==
                       games_type(replay.header.board.game)->rules_version &&
                   resume_exactly(run, &replay, slot, error)) ||
                  (replay_go_to(&replay, replay.tick_count - 1) &&
                   resume_under_new_rules(run, &replay, error));
    }
    replay_close(&replay);
    replay_folder_release(slot, FATE_FINISHED);
    return resumed;
}

bool run_resume(struct run *run, struct error *error)
{
    const struct run_context *context = run->context;
    struct replay_slot slot;
    for (int tries = 0; tries < MOST_RESUME_TRIES && run_context_take_unfinished(context, &slot);
         tries++)
        if (resume_slot(run, &slot, error))
            return true;
    return error_set(error, "there is no unfinished run to resume");
}

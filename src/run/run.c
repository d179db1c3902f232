#include "run/run.h"

#include "run/games.h"
#include "run/rivals.h"
#include "run/standing.h"
#include "store/pack_links.h"

#include <stdlib.h>
#include <string.h>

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

static void note_reached(const struct run *run)
{
    if (run->purpose == RUN_FOR_SCORE && run->header.mode == RUN_CAMPAIGN &&
        run->leg.setup.stages_cleared > 0)
        facts_set_number(&run->context->records.facts, FACT_REACHED, run->leg.stage->name, 1);
}

/* The player may stay at its start for long, so what they have done is saved now. */
static void reach_leg(struct run *run, struct leg leg)
{
    saver_flush(&run->saver);
    take_leg(run, leg);
    note_reached(run);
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

void run_take_up(struct run *run, struct leg leg)
{
    take_leg(run, leg);
    note_reached(run);
    run->is_over = run->was_played = false;
    run->best = run->purpose == RUN_FOR_SCORE && run->header.mode != RUN_RACE
                    ? rivals_meet(&run->context->records, &run->header, &run->ghost)
                    : (struct scores_records){0};
}

void run_write_terms(struct run *run)
{
    struct run_terms terms = {run_ticks_per_second(run->header.board.is_relaxed),
                              run->pack ? run->pack->hashes : NULL,
                              run->pack ? run->pack->stages.count : 0};
    replay_writer_terms(&run->saver.writer, terms);
    memcpy(run->name, run->saver.file.name, sizeof run->name);
}

static void begin(struct run *run, struct leg leg)
{
    struct run_context *context = run->context;
    bool is_scored = run->purpose == RUN_FOR_SCORE;
    run_take_up(run, leg);
    if (run->pack && is_scored && context->data_folder)
        pack_links_add(context->data_folder, run->pack->hash, run->pack->path);
    if (run->purpose != RUN_UNKEPT)
        saver_start(&run->saver, context,
                    is_scored ? run_file_new(context->data_folder, context->records.player.id)
                              : (struct run_file){0},
                    run->header);
    run_write_terms(run);
}

static void save_and_stop(struct run *run, bool is_over)
{
    struct shelved_run standing =
        standing_of(&run->header, &run->scene.status, run->leg.setup.stages_cleared);
    standing.is_over = is_over;
    standing.was_played = run->was_played;
    saver_stop(&run->saver, standing);
    run->is_over = true;
}

void run_go_on_if_over(struct run *run)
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
        save_and_stop(run, true);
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
    run->leg.ticks++;
    replay_writer_tick(&run->saver.writer, buttons, game, &run->scene);
    if (buttons && !run->was_played) {
        run->was_played = run->saver.is_wanted = true;
        replay_writer_flush(&run->saver.writer);
    }
    saver_write(&run->saver);
    ghost_step(&run->ghost, buttons);
    run_go_on_if_over(run);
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
        save_and_stop(run, run->header.mode == RUN_RACE); /* which goes on without them */
    run->is_over = true;
    ghost_close(&run->ghost);
}

bool run_set_aside(struct run *run)
{
    play_out_ending(run);
    if (run->is_over || !run->was_played || run->purpose != RUN_FOR_SCORE)
        return false;
    replay_writer_end(&run->saver.writer, CHUNK_BREAK);
    saver_write(&run->saver);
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
    if (request.purpose == RUN_FOR_SCORE && !run_context_recognise(run->context))
        request.purpose = RUN_UNKEPT;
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

void run_end(struct run *run)
{
    play_out_ending(run);
    if (!run->is_over)
        save_and_stop(run, true);
}

bool run_restart(struct run *run, bool keeps_seed, struct error *error)
{
    run_end(run);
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

#include "run/resume.h"

#include "run/games.h"
#include "run/standing.h"
#include "run/unfinished.h"
#include "run/verify.h"
#include "store/pack_links.h"

#include <stdlib.h>
#include <string.h>

/* The replay holds only the stages played so far. */
static void find_pack_again(struct run *run)
{
    const struct board_key *board = &run->header.board;
    struct stage_entry entry = {.path =
                                    pack_links_path(run->context->data_folder, board->grid_hash)};
    struct error error;
    snprintf(entry.name, sizeof entry.name, "%.63s", board->name);
    run->pack = pack_open(&entry, &error);
    if (!run->pack || run->pack->hash != board->grid_hash) {
        pack_delete(run->pack);
        run->pack = NULL;
        error_set(&run->saver.error,
                  "the pack's folder has gone or changed, so the run ends with this stage");
    }
    free(entry.path);
}

/* The leg takes the replay's stage. */
static void take_up(struct run *run, struct replay *replay, struct leg leg)
{
    char day[BOARD_DAY_CAPACITY];
    run_leave(run);
    run->header = replay->header;
    run->header.board.rules_version = leg.game->type->rules_version;
    run->purpose = RUN_FOR_SCORE;
    run->is_daily = board_day(&run->header.board, day);
    if (replay->header.mode == RUN_PACK)
        find_pack_again(run);
    replay->stage = NULL;
    run_take_up(run, leg);
    run->was_played = true;
}

static void go_on_in_place(struct run *run, struct replay *replay, struct run_file file,
                           struct game *game)
{
    int ticks = replay->tick_count - replay->legs.items[replay->leg].first_tick;
    take_up(run, replay, (struct leg){replay->stage, replay->setup, game, ticks});
    ghost_start_leg(&run->ghost, run->leg.setup.stages_cleared, run->leg.stage);
    ghost_skip(&run->ghost, replay);
    saver_resume(&run->saver, run->context, file, replay, game);
    run_write_terms(run);
    run_go_on_if_over(run);
}

/* Under other rules the run keeps its name, and gets a new replay that begins with its last stage.
 * If the same buttons give the same play, they are pressed again. Otherwise it starts from that
 * stage or its last checkpoint, with the score and lives that it had. */
static bool carry_over(struct run *run, struct replay *replay, struct run_file file, bool is_alike,
                       struct error *error)
{
    const struct status *status = &replay->scene.status;
    struct leg leg = {replay->stage, replay->setup, NULL, 0};
    if (!is_alike) {
        leg.setup.score = status->score;
        leg.setup.lives = status->lives;
        leg.setup.start_px = status->checkpoint_px;
    }
    leg.game = games_type(replay->header.board.game)->open(leg.stage, leg.setup, error);
    if (!leg.game)
        return false;
    take_up(run, replay, leg);
    run_file_start_over(&file);
    saver_start(&run->saver, run->context, file, run->header);
    run_write_terms(run);
    run->saver.is_wanted = run->saver.is_held = true;
    for (int tick = replay->legs.items[replay->leg].first_tick;
         is_alike && replay_go_to(replay, tick); tick++)
        run_step(run, replay->buttons);
    if (!is_alike)
        run_step(run, 0);
    run->saver.is_held = false;
    replay_writer_end(&run->saver.writer, CHUNK_BREAK);
    saver_write(&run->saver);
    return true;
}

/* Takes the file over if it succeeds. */
static bool resume_file(struct run *run, struct run_file file, struct error *error)
{
    struct replay replay = {0};
    char *path = run_file_find(file.folder, file.name);
    bool is_resumed = path && replay_open(&replay, path, error);
    const struct game_type *type = games_type(replay.header.board.game);
    struct game *game = is_resumed ? verify_leg(&replay, replay.legs.count - 1, type, error) : NULL;
    is_resumed = is_resumed && replay_go_to(&replay, replay.tick_count - 1);
    if (game && replay.header.board.rules_version == type->rules_version &&
        run_file_cut(&file, replay.whole.offset)) { /* which drops half a chunk */
        go_on_in_place(run, &replay, file, game);
    } else if (is_resumed) {
        if (game)
            type->close(game);
        is_resumed = carry_over(run, &replay, file, game != NULL, error);
    }
    replay_close(&replay);
    free(path);
    return is_resumed;
}

/* It may have ended since it was listed. One that cannot go on is scored as it stands. */
static bool resume_listed(struct run *run, struct shelved_run listed, struct error *error)
{
    struct records *records = &run->context->records;
    struct run_file file;
    struct shelved_run stored;
    enum run_taking taking = unfinished_take(records, listed.entry.run, &file, error);
    if (taking == RUN_IN_USE || taking == RUN_UNWRITABLE)
        return error_about(error, "that run cannot be resumed now");
    bool is_read = taking == RUN_TAKEN && standing_read(records->folder, file.name, &listed, NULL);
    bool is_over =
        listed.is_over ||
        (shelf_find(records_database(records), listed.entry.run, &stored) && stored.is_over);
    if (is_read && !is_over && resume_file(run, file, error)) {
        run->was_played = listed.was_played;
        return true;
    }
    unfinished_end(records, listed, file);
    return error_set(error, is_over ? "that run has ended meanwhile"
                                    : "that run's file is gone or damaged, so it is scored as it "
                                      "stood");
}

bool resume_run(struct run *run, const char *name, struct error *error)
{
    struct records *records = &run->context->records;
    struct shelved_runs runs = records_exist(records) && run_context_recognise(run->context)
                                   ? unfinished_list(records)
                                   : (struct shelved_runs){0};
    bool is_resumed = false;
    if (records_check(records, error))
        error_set(error, "there is no unfinished run to resume");
    for (int i = 0; i < runs.count && !is_resumed; i++)
        if (!name || strcmp(name, runs.items[i].entry.run) == 0)
            is_resumed = resume_listed(run, runs.items[i], error);
    free(runs.items);
    return is_resumed;
}

#include "run/standing.h"

#include "base/files.h"
#include "run/games.h"
#include "store/replay.h"
#include "store/run_file.h"

#include <stdlib.h>
#include <string.h>

struct shelved_run standing_of(const struct run_header *header, const struct status *status,
                               int stages_cleared)
{
    struct shelved_run run = {
        .entry = {.board = header->board,
                  .score = header->mode != RUN_RACE      ? status->score
                           : status_has_finished(status) ? board_score_of_time(status->race_ticks)
                                                         : 0,
                  .progress = games_type(header->board.game)->progress(status, stages_cleared),
                  .seed = header->seed},
        .written_ms = clock_date_ms(),
    };
    memcpy(run.entry.player, header->player, sizeof run.entry.player);
    return run;
}

static bool has_button(struct replay *replay)
{
    for (int tick = 0; replay_go_to(replay, tick); tick++)
        if (replay->buttons)
            return true;
    return false;
}

bool standing_read(const char *folder, const char *name, struct shelved_run *run,
                   struct chunk_cursor *end)
{
    struct replay replay = {0};
    struct error error;
    struct stat file;
    char *path = run_file_find(folder, name);
    bool is_read = path && stat(path, &file) == 0 &&
                   replay_open_without_ground(&replay, path, &error) &&
                   replay_go_to(&replay, replay.tick_count - 1);
    if (is_read) {
        enum phase phase = replay.scene.status.phase;
        *run = standing_of(&replay.header, &replay.scene.status, replay.setup.stages_cleared);
        snprintf(run->entry.run, sizeof run->entry.run, "%s", name);
        run->written_ms = files_written_ms(&file);
        run->bytes = (int)file.st_size;
        run->is_over = replay.ending == REPLAY_FINISHED || phase == PHASE_LOST ||
                       replay.header.mode == RUN_RACE ||
                       (phase == PHASE_WON && replay.header.mode == RUN_STAGE);
        run->was_played = run->entry.score > 0 || has_button(&replay);
    }
    if (end)
        *end = replay.whole;
    replay_close(&replay);
    free(path);
    return is_read;
}

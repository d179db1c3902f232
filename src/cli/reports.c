#include "cli/reports.h"

#include "base/text.h"
#include "run/games.h"
#include "run/verify.h"
#include "stage/pack.h"
#include "ui/score_table.h"

#include <inttypes.h>
#include <unistd.h>

static void list_pack(const struct stage_entry *entry)
{
    struct catalogue stages;
    struct error error;
    if (pack_list(&stages, entry->path, &error)) {
        text_print(stdout, entry->name);
        printf("%*s %-8s pack of %-2d ", max_int(16 - text_length(entry->name), 0), "",
               games[GAME_OF_PACKS].name, stages.count);
        text_print(stdout, entry->path);
        putchar('\n');
    }
    catalogue_close(&stages);
}

static void list_stage(const struct stage_entry *entry)
{
    struct error error;
    struct stage *stage = catalogue_load(entry, NULL, &error);
    if (!stage) {
        error_print(&error);
        return;
    }
    text_print(stdout, entry->name);
    printf("%*s %-8s %5dx%-4d ", max_int(16 - text_length(entry->name), 0), "",
           games[stage->game].name, stage->grid.right, stage->grid.height);
    if (entry->campaign_number)
        printf("campaign stage %d", entry->campaign_number);
    else
        text_print(stdout, entry->origin == STAGE_SHIPPED ? "course" : entry->path);
    putchar('\n');
    stage_delete(stage);
}

enum exit_status reports_stages(const struct invocation *call)
{
    const struct run_context *context = call->context;
    for (int i = 0; i < context->catalogue.count; i++)
        (context->catalogue.entries[i].is_pack ? list_pack
                                               : list_stage)(&context->catalogue.entries[i]);
    return EXIT_OK;
}

enum exit_status reports_scores(const struct invocation *call)
{
    const struct run_context *context = call->context;
    struct rankings rankings = {0};
    struct error error;
    if (context->data_folder && !scores_rank(&rankings, context->data_folder, NULL, &error))
        return command_end(&error, EXIT_FAILED);
    score_table_print(&rankings, stdout, isatty(STDOUT_FILENO));
    if (rankings.damaged_lines > 0) {
        error_set(&error, "scores.tsv: warning: skipped %d damaged line%s", rankings.damaged_lines,
                  rankings.damaged_lines == 1 ? "" : "s");
        error_print(&error);
    }
    scores_free(&rankings);
    return EXIT_OK;
}

enum exit_status reports_verify(const char *path)
{
    struct replay replay;
    struct error error;
    if (!replay_open(&replay, path, &error))
        return command_end(&error, EXIT_FAILED);
    int first_score = replay.setup.score;
    bool is_true = verify_replay(&replay, games_type(replay.header.board.game), &error) ||
                   error_about(&error, path);
    if (is_true) {
        text_print(stdout, path);
        printf(": verified, score %d, %s, %.1f s, by %s", replay.scene.status.score,
               score_table_title(&replay.header.board).text,
               (double)replay.tick_count / TICKS_PER_SECOND, replay.header.player);
        if (first_score > 0)
            printf(", with %d carried over unverified", first_score);
        puts(replay.ending == REPLAY_LEFT ? ", unfinished" : "");
    }
    replay_close(&replay);
    return is_true ? EXIT_OK : command_end(&error, EXIT_FAILED);
}

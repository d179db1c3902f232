#include "app/reports.h"

#include "app/games.h"
#include "app/score_table.h"
#include "base/text.h"
#include "store/rerun.h"

#include <inttypes.h>
#include <unistd.h>

static void warn(const char *name, const struct notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        struct error warning;
        error_set(&warning, "warning: %s", notes->lines[i]);
        error_about(&warning, name);
        context_fail(&warning, EXIT_OK);
    }
}

static enum exit_status check_one(const struct context *context, const char *name)
{
    struct error error;
    struct stage_entry entry = catalogue_find(&context->catalogue, name);
    struct stage *stage = catalogue_load(&entry, &error);
    if (!stage)
        return context_fail(&error, EXIT_FAILED);
    struct verdict verdict = {0};
    struct game *game =
        games_rules(stage->game)->open(stage, (struct game_setup){.lives = GAME_LIVES}, &error);
    if (game) {
        game->rules->judge(game, &verdict);
        game->rules->close(game);
        text_print(stdout, name);
        printf(": %s, %dx%d, grid %08" PRIx32 ", %s\n", verdict.can_be_won ? "ok" : "cannot be won",
               stage->grid.right, stage->grid.height, stage->hash, verdict.summary);
        warn(name, &stage->notes);
        warn(name, &verdict.notes);
    } else {
        error_about(&error, name);
        context_fail(&error, EXIT_FAILED);
    }
    notes_free(&verdict.notes);
    stage_delete(stage);
    return verdict.can_be_won ? EXIT_OK : EXIT_FAILED;
}

enum exit_status reports_check(struct context *context, int count, char **names)
{
    enum exit_status status = EXIT_OK;
    for (int i = 0; i < count; i++)
        status = check_one(context, names[i]) == EXIT_OK ? status : EXIT_FAILED;
    return status;
}

static void list_stage(const struct stage_entry *entry)
{
    struct error error;
    struct stage *stage = catalogue_load(entry, &error);
    if (!stage) {
        context_fail(&error, EXIT_OK);
        return;
    }
    text_print(stdout, entry->name);
    printf("%*s %-8s %5dx%-4d ", max_int(16 - text_length(entry->name), 0), "",
           legend_game_name(stage->game), stage->grid.right, stage->grid.height);
    if (entry->campaign_number)
        printf("campaign stage %d", entry->campaign_number);
    else
        text_print(stdout, entry->origin == STAGE_SHIPPED ? "course" : entry->path);
    putchar('\n');
    stage_delete(stage);
}

enum exit_status reports_stages(struct context *context, int count, char **words)
{
    (void)count;
    (void)words;
    for (int i = 0; i < context->catalogue.count; i++)
        list_stage(&context->catalogue.entries[i]);
    return EXIT_OK;
}

enum exit_status reports_scores(struct context *context, int count, char **words)
{
    (void)count;
    (void)words;
    struct rankings rankings = {0};
    struct error error;
    if (context->data_folder && !scores_rank(&rankings, context->data_folder, NULL, &error))
        return context_fail(&error, EXIT_FAILED);
    score_table_print(&rankings, stdout, isatty(STDOUT_FILENO));
    if (rankings.damaged_lines > 0) {
        error_set(&error, "scores.tsv: warning: skipped %d damaged line%s", rankings.damaged_lines,
                  rankings.damaged_lines == 1 ? "" : "s");
        context_fail(&error, EXIT_OK);
    }
    scores_free(&rankings);
    return EXIT_OK;
}

enum exit_status reports_verify(const char *path)
{
    struct replay replay;
    struct error error;
    if (!replay_open(&replay, path, &error))
        return context_fail(&error, EXIT_FAILED);
    int first_score = replay.setup.score;
    bool is_true = rerun_verify(&replay, games_rules(replay.header.board.game), &error) ||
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
    return is_true ? EXIT_OK : context_fail(&error, EXIT_FAILED);
}

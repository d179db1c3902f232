#include "cli/reports.h"

#include "base/text.h"
#include "run/standing.h"
#include "run/upgrade.h"
#include "run/verify.h"
#include "stage/pack.h"
#include "store/score_sheet.h"
#include "ui/score_table.h"

#include <inttypes.h>

static void list_pack(const struct stage_entry *entry)
{
    struct catalogue stages;
    struct error error;
    if (pack_list(&stages, entry->path, &error)) {
        text_print(stdout, entry->name);
        printf("%*s %-8s pack of %-2d ", text_padding(entry->name, 16), "",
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
    printf("%*s %-8s %5dx%-4d ", text_padding(entry->name, 16), "", games[stage->game].name,
           stage->grid.right, stage->grid.height);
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
    struct records *records = &call->context->records;
    struct database *database = records_exist(records) ? records_database(records) : NULL;
    struct error error;
    bool is_guest = call->options->is_guests;
    bool has_fault = database && !is_guest && upgrade_has_fault(database, &error);
    if (!records_check(records, &error))
        return command_end(&error, EXIT_FAILED);
    if (has_fault || records->news.message[0])
        error_print(has_fault ? &error : &records->news);
    struct scores_viewer viewer = records_viewer(records);
    if (is_guest && database && call->context->key)
        viewer.player = players_with_key(database, call->context->key).id;
    if (call->options->lists_all)
        score_sheet_print_heading(call->out);
    if (!call->options->lists_all)
        score_table_print(database, is_guest ? BOARDS_CURRENT : BOARDS_ALL, viewer, call->out,
                          call->is_out_a_terminal);
    else if (database)
        scores_visit_all(database, score_sheet_print, call->out);
    return records_check(records, &error) ? EXIT_OK : command_end(&error, EXIT_FAILED);
}

enum exit_status reports_verify(const char *path)
{
    struct replay replay;
    struct error error;
    if (!replay_open(&replay, path, &error))
        return command_end(&error, EXIT_FAILED);
    bool is_home_made = false;
    bool is_true = verify_replay(&replay, &is_home_made, &error) || error_about(&error, path);
    if (is_true) {
        text_print(stdout, path);
        struct shelved_run run = standing_of(&replay.header, &replay.scene.status, 0);
        printf(": verified, score %d, %s, %.1f s, by %s", run.entry.score,
               score_table_title(&replay.header.board).text,
               (double)replay.tick_count / TICKS_PER_SECOND, replay.header.player);
        if (is_home_made)
            printf(", on home-made ground %08" PRIx32, replay.header.board.grid_hash);
        puts(replay.ending == REPLAY_LEFT ? ", unfinished" : "");
    }
    replay_close(&replay);
    return is_true ? EXIT_OK : command_end(&error, EXIT_FAILED);
}

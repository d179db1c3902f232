#include "run/rivals.h"

#include <stdlib.h>

enum { MOST_GHOSTS_TRIED = 10 }; /* since a replay may have been renamed */

static int best_first(const void *a, const void *b)
{
    return ((const struct shelved_run *)b)->entry.score -
           ((const struct shelved_run *)a)->entry.score;
}

struct scores_records rivals_meet(struct records *records, const struct run_header *header,
                                  struct ghost *ghost)
{
    struct database *database = records_database(records);
    const uint64_t *seed = header->mode == RUN_ENDLESS ? &header->seed : NULL;
    struct scores_records best = scores_records(database, &header->board);
    struct shelved_runs runs = shelf_best(database, &header->board, seed, MOST_GHOSTS_TRIED);
    for (int i = 0; i < records->filing_count; i++) {
        const struct shelved_run *run = &records->filings[i].run;
        if (!run->is_over || !board_equal(&run->entry.board, &header->board))
            continue;
        best.score = max_int(best.score, run->entry.score);
        best.progress = max_int(best.progress, run->entry.progress);
        if (!seed || *seed == run->entry.seed)
            shelf_append(&runs, run);
    }
    if (runs.count > 1)
        qsort(runs.items, (size_t)runs.count, sizeof *runs.items, best_first);
    for (int i = 0; i < runs.count && !ghost->replay.file; i++) {
        char *path = run_file_find(records->folder, runs.items[i].entry.run);
        if (path)
            ghost_open(ghost, path);
        free(path);
    }
    free(runs.items);
    return best;
}

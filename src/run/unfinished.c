#include "run/unfinished.h"

#include "run/standing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* In place of any that has its name. */
static void update(struct shelved_runs *runs, struct shelved_run run)
{
    int kept = 0;
    for (int i = 0; i < runs->count; i++)
        if (strcmp(runs->items[i].entry.run, run.entry.run) != 0)
            runs->items[kept++] = runs->items[i];
    runs->count = kept;
    shelf_append(runs, &run);
}

static int compare_runs(const void *first, const void *second)
{
    const struct shelved_run *a = first;
    const struct shelved_run *b = second;
    int order = b->was_played - a->was_played;
    return order ? order : (b->written_ms > a->written_ms) - (b->written_ms < a->written_ms);
}

/* Adds those that are marked or being filed, over or not, and sorts them all. */
static void bring_up_to_date(struct records *records, struct shelved_runs *runs)
{
    struct run_marks marks = run_file_list_marks(records->folder);
    for (int i = 0; i < marks.count; i++) {
        struct shelved_run run;
        struct shelved_run stored;
        if (marks.items[i].player != records->player.id ||
            !standing_read(records->folder, marks.items[i].name, &run, NULL))
            continue;
        if (shelf_find(&records->database, run.entry.run, &stored)) {
            run.is_over |= stored.is_over;
            run.is_old = stored.is_old;
        }
        update(runs, run);
    }
    free(marks.items);
    for (int i = 0; i < records->filing_count; i++)
        update(runs, records->filings[i].run);
    if (runs->count > 1)
        qsort(runs->items, (size_t)runs->count, sizeof *runs->items, compare_runs);
}

struct shelved_runs unfinished_list(struct records *records)
{
    struct shelved_runs runs = shelf_unfinished(records_database(records), records->player.id);
    bring_up_to_date(records, &runs);
    int kept = 0;
    for (int i = 0; i < runs.count; i++)
        if (!runs.items[i].is_over)
            runs.items[kept++] = runs.items[i];
    runs.count = kept;
    return runs;
}

bool unfinished_is_open(const struct records *records, const char *name)
{
    return run_file_is_played(records->folder, name, records->player.id);
}

static enum run_taking take_back(struct records *records, struct filing *filing,
                                 struct run_file *file, struct error *error)
{
    if (!run_file_write(&filing->file, error))
        return RUN_UNWRITABLE;
    *file = records_withdraw(records, filing);
    return RUN_TAKEN;
}

enum run_taking unfinished_take(struct records *records, const char *name, struct run_file *file,
                                struct error *error)
{
    struct filing *filing = records_find_filing(records, name);
    *file = (struct run_file){0};
    if (filing)
        return take_back(records, filing, file, error);
    enum run_taking taking = run_file_take_over(file, records->folder, name, records->player.id);
    if (taking == RUN_IN_USE)
        error_set(error, "it is open elsewhere, and that will not let go of it");
    else if (taking != RUN_TAKEN)
        error_set(error, "replays: %s", strerror(errno));
    return taking;
}

void unfinished_end(struct records *records, struct shelved_run run, struct run_file file)
{
    struct chunk_cursor end;
    bool is_read = file.name[0] && standing_read(records->folder, file.name, &run, &end);
    if (is_read && !run.is_over && run_file_cut(&file, end.offset))
        chunk_write(&file.waiting, &end, CHUNK_END, 0, &(struct buffer){0});
    run.is_over = true;
    run.is_old = false;
    records_file(records, file, run);
}

void unfinished_make_room(struct records *records)
{
    struct shelved_runs runs = unfinished_list(records);
    for (int i = 0, counted = 0; i < runs.count; i++) {
        const struct shelved_run *run = &runs.items[i];
        struct run_file file;
        if (run->is_old || ++counted <= records->limits.unfinished ||
            records_find_filing(records, run->entry.run))
            continue;
        enum run_taking taking =
            run_file_take(&file, records->folder, run->entry.run, records->player.id);
        if (taking == RUN_TAKEN || taking == RUN_GONE)
            unfinished_end(records, *run, file);
    }
    free(runs.items);
}

char *unfinished_latest_replay(struct records *records, struct error *error)
{
    struct shelved_runs runs = {0};
    if (records_exist(records)) {
        runs = shelf_latest(records_database(records), records->player.id);
        bring_up_to_date(records, &runs);
    }
    char *path = NULL;
    for (int i = 0; i < runs.count && !path; i++)
        path = run_file_find(records->folder, runs.items[i].entry.run);
    free(runs.items);
    if (!path && records_check(records, error))
        error_set(error, "there is no replay yet; every run that you play makes one");
    return path;
}

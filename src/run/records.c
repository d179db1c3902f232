#include "run/records.h"

#include "base/files.h"
#include "base/memory.h"
#include "run/standing.h"
#include "run/upgrade.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct shelf_limits AT_HOME = {
    .best = SCORES_TOP, .recent = 30, .unfinished = 10, .bytes = 100 << 20};
static const struct shelf_limits FOR_GUESTS = {
    .best = 1, .recent = 5, .unfinished = 10, .bytes = 200 << 20};

static const micros_t PATIENCE = SECONDS(1); /* with a lock, where no run is moving */
static const micros_t SHORTEST_WAIT = MILLISECONDS(2), LONGEST_WAIT = MILLISECONDS(500);
static const micros_t BUSY_IS_NEWS_AFTER = SECONDS(2), FINISHING_TAKES_AT_MOST = SECONDS(3);
enum { RESTS_FOR_EACH_TRY = 10, EMPTY_DATABASE_BYTES = 4096 };

void records_open(struct records *records, const char *folder, bool is_host, int megabytes)
{
    *records = (struct records){.folder = folder,
                                .is_host = is_host,
                                .limits = is_host ? FOR_GUESTS : AT_HOME,
                                .megabytes = megabytes};
}

/* A guest is never shown a path. */
static struct error with_folder(const struct records *records, struct error cause)
{
    struct error whole = cause;
    if (records->folder && !records->is_host)
        error_set(&whole, "%s/%s", records->folder, cause.message);
    return whole;
}

void records_tell(struct records *records, const struct error *cause)
{
    records->is_news_good = !cause;
    if (cause)
        error_set(&records->news, "This is not being saved yet, but will be tried again: %s",
                  with_folder(records, *cause).message);
    else
        error_set(&records->news, "Everything is saved now");
}

static bool put_in_database(struct records *records, struct shelved_run *run, struct error *error)
{
    struct database *database = &records->database;
    database_begin(database);
    bool has_owner = shelf_put(database, run);
    if (has_owner && run->is_over) {
        if (records->is_host)
            memcpy(run->entry.player, players_with_id(database, run->player).name, NAME_CAPACITY);
        run->entry.ended = run->written_ms / 1000;
        if (run->was_played)
            scores_add(database, &run->entry, run->player, false);
        shelf_tidy(database, records->folder, run, records->limits);
    }
    if (!database_commit(database, error))
        return false;
    if (!has_owner && run->player == records->player.id) {
        records->is_removed = true;
        run_file_delete(records->folder, run->entry.run);
    }
    return true;
}

/* Either half may work without the other. A run that is over and wholly on the disk is let go, so
 * that any process can score it. */
static bool try_filing(struct records *records, struct filing *filing, struct error *error)
{
    bool is_written = !filing->file.name[0] || run_file_write(&filing->file, error);
    if (!filing->is_in_database && records->state == RECORDS_OPEN)
        filing->is_in_database = put_in_database(records, &filing->run, error);
    if (!filing->file.name[0] || !is_written)
        return is_written && filing->is_in_database;
    if (filing->is_in_database)
        run_file_settle(&filing->file, filing->run.is_over);
    else if (filing->run.is_over)
        run_file_unlock(&filing->file);
    return filing->is_in_database;
}

/* False if the database would not take it. */
static bool sweep_up(struct records *records, const struct run_mark *mark)
{
    struct filing filing = {0};
    struct error error;
    enum run_taking taking = run_file_take(&filing.file, records->folder, mark->name, mark->player);
    if (taking == RUN_GONE)
        run_file_unmark(records->folder, mark->name, mark->player);
    if (taking != RUN_TAKEN)
        return true;
    if (!standing_read(records->folder, mark->name, &filing.run, NULL)) {
        if (filing.file.bytes == 0)
            run_file_delete(records->folder, mark->name);
        run_file_settle(&filing.file, false);
        return true;
    }
    filing.run.player = mark->player;
    bool is_filed = try_filing(records, &filing, &error);
    run_file_close(&filing.file);
    return is_filed;
}

/* Files the marked runs that nobody holds. What cannot be filed now stays marked. */
static void sweep(struct records *records)
{
    struct run_marks marks = run_file_list_marks(records->folder);
    for (int i = 0; i < marks.count && sweep_up(records, &marks.items[i]);)
        i++;
    free(marks.items);
}

static off_t size_of(const struct records *records, const char *name)
{
    struct stat status;
    char *path = memory_format("%s/%s", records->folder, name);
    off_t size = stat(path, &status) == 0 ? status.st_size : -1;
    free(path);
    return size;
}

bool records_exist(const struct records *records)
{
    return records->folder && size_of(records, ".") >= 0;
}

static void take_in_old_files(struct records *records, bool is_dry)
{
    struct error cause;
    struct upgrade_setup setup = {records->folder, records->is_host, records->limits.best, is_dry};
    if (!upgrade_take_in(&records->database, setup, &cause))
        error_set(&records->news, "The scores of version 1.0 wait for the next start: %s",
                  with_folder(records, cause).message);
    else if (!records->is_host && upgrade_has_fault(&records->database, &cause))
        records->news = cause;
}

/* So that a command which is given no --keep deletes nothing that the others keep. */
static void agree_on_room(struct records *records)
{
    int64_t stored = database_number(&records->database,
                                     "SELECT value FROM folder WHERE name = 'megabytes'", NULL);
    int64_t megabytes = records->megabytes ? records->megabytes : stored;
    if (megabytes != stored)
        database_run(&records->database, "REPLACE INTO folder VALUES ('megabytes', ?1)",
                     VALUES(NUMBER(megabytes)));
    if (megabytes > 0 && megabytes <= INT_MAX)
        records->limits.bytes = megabytes << 20;
    records->database.has_failed = false;
}

static bool connect_to(struct database *database, const char *folder, micros_t patience,
                       struct error *error)
{
    if (!folder)
        return error_set(error, "neither HOME nor XDG_DATA_HOME is set");
    if (!files_make_folder(folder))
        return error_set(error, DATABASE_FILE ": %s", strerror(errno));
    return database_open(database, (struct database_place){folder, files_are_local(folder)},
                         patience, error);
}

static void open_database(struct records *records, micros_t patience)
{
    struct database database = {0};
    bool is_first_try = records->state == RECORDS_UNTRIED;
    bool is_open = connect_to(&database, records->folder, patience, &records->trouble);
    records->state = is_open ? RECORDS_OPEN : RECORDS_UNAVAILABLE;
    if (is_open) {
        database_close(&records->database);
        records->database = database;
        records->trouble.message[0] = '\0';
        agree_on_room(records);
        take_in_old_files(records, false);
        sweep(records);
        if (records->player.id)
            facts_load(&records->facts, &records->database, records->player.id);
    } else if (is_first_try && !database.was_busy && records_exist(records) &&
               size_of(records, DATABASE_FILE) <= EMPTY_DATABASE_BYTES &&
               database_open(&records->database, (struct database_place){0}, 0,
                             &(struct error){0})) {
        take_in_old_files(records, true);
    }
}

struct database *records_database(struct records *records)
{
    if (records->state == RECORDS_UNTRIED)
        open_database(records, PATIENCE);
    database_set_patience(&records->database, PATIENCE);
    records->database.has_failed = false;
    return &records->database;
}

struct database *records_to_write(struct records *records, struct error *error)
{
    if (records->state != RECORDS_OPEN)
        open_database(records, PATIENCE);
    if (records->state == RECORDS_OPEN)
        return records_database(records);
    *error = with_folder(records, records->trouble);
    return NULL;
}

bool records_check(struct records *records, struct error *error)
{
    if (database_check(&records->database, error))
        return true;
    *error = with_folder(records, records->database.connection ? *error : records->trouble);
    return false;
}

void records_enter(struct records *records, struct player_record player)
{
    struct database *database = records_database(records);
    records->player = player;
    facts_load(&records->facts, database, player.id);
    if (records->state == RECORDS_UNAVAILABLE) {
        records->has_told = true;
        records_tell(records, &records->trouble);
    }
}

struct scores_viewer records_viewer(const struct records *records)
{
    return (struct scores_viewer){records->player.id, records->is_host};
}

static bool has_work(const struct records *records)
{
    return records->filing_count > 0 || records->facts.has_unsaved;
}

static void try_all(struct records *records, bool may_open)
{
    if (records->database.is_read_only && may_open) {
        database_close(&records->database);
        records->state = RECORDS_UNAVAILABLE;
    }
    if (records->state != RECORDS_OPEN && may_open)
        open_database(records, 0);
    database_set_patience(&records->database, 0);
    records->database.was_busy = false;
    int kept = 0;
    for (int i = 0; i < records->filing_count; i++)
        if (!try_filing(records, &records->filings[i], &records->trouble))
            records->filings[kept++] = records->filings[i];
    records->filing_count = kept;
    if (records->state == RECORDS_OPEN)
        facts_save(&records->facts, &records->database, records->player.id, &records->trouble);
}

/* The wait grows with the time that it has been failing, and differs between processes. */
static void try_and_plan(struct records *records, micros_t now, bool may_open)
{
    micros_t start = clock_now();
    try_all(records, may_open);
    if (!has_work(records)) {
        if (records->has_told)
            records_tell(records, NULL);
        records->has_told = false;
        records->next_try = records->failing_since = 0;
        return;
    }
    records->failing_since = records->failing_since ? records->failing_since : now;
    micros_t failing = now - records->failing_since;
    micros_t wait = clock_earlier(SHORTEST_WAIT + failing / 4, LONGEST_WAIT);
    records->next_try =
        now + clock_later(wait + start % wait, RESTS_FOR_EACH_TRY * (clock_now() - start));
    if (!records->has_told && (!records->database.was_busy || failing > BUSY_IS_NEWS_AFTER)) {
        records->has_told = true;
        records_tell(records, &records->trouble);
    }
}

micros_t records_retry(struct records *records, micros_t now, bool is_at_rest)
{
    if (has_work(records) && now >= records->next_try)
        try_and_plan(records, now, is_at_rest);
    return has_work(records) ? records->next_try : CLOCK_NEVER;
}

void records_file(struct records *records, struct run_file file, struct shelved_run run)
{
    if (file.name[0]) {
        run_file_set_played(&file, false);
        memcpy(run.entry.run, file.name, sizeof file.name);
        run.bytes = file.bytes + file.waiting.length;
    }
    run.player = records->player.id;
    records->filings = memory_reserve(records->filings, &records->filing_capacity,
                                      records->filing_count + 1, sizeof *records->filings);
    records->filings[records->filing_count++] = (struct filing){file, run, false};
    try_and_plan(records, clock_now(), false);
}

struct filing *records_find_filing(const struct records *records, const char *name)
{
    for (int i = 0; i < records->filing_count; i++)
        if (strcmp(records->filings[i].run.entry.run, name) == 0)
            return &records->filings[i];
    return NULL;
}

struct run_file records_withdraw(struct records *records, struct filing *filing)
{
    struct run_file file = filing->file;
    records->filing_count--;
    memmove(filing, filing + 1,
            (size_t)(records->filings + records->filing_count - filing) * sizeof *filing);
    return file;
}

static void describe_loss(const struct records *records, struct error *error)
{
    const struct filing *best = NULL;
    int lost = 0;
    bool is_cut_short = false;
    for (int i = 0; i < records->filing_count; i++) {
        const struct filing *filing = &records->filings[i];
        bool is_unwritten = filing->file.waiting.length > 0;
        is_cut_short |= is_unwritten;
        if (!is_unwritten || filing->is_in_database)
            continue;
        lost++;
        best = best && best->run.entry.score >= filing->run.entry.score ? best : filing;
    }
    if (best)
        error_set(error, "%d run%s could not be saved, %s %d in %s %s", lost, lost > 1 ? "s" : "",
                  lost > 1 ? "the best of them" : "with a score of", best->run.entry.score,
                  games[best->run.entry.board.game].name, best->run.entry.board.name);
    else if (is_cut_short)
        error_set(error, "your score is saved, but not all of the replay");
    else if (records->filing_count > 0)
        error_set(error, "your run is not in the scores yet, but is kept for the next start");
    else
        error_set(error, "your settings and progress could not be saved");
}

bool records_finish(struct records *records, struct error *error)
{
    for (micros_t until = clock_now() + FINISHING_TAKES_AT_MOST; has_work(records);) {
        try_all(records, true);
        if (!has_work(records) || !records->database.was_busy || clock_now() > until)
            break;
        usleep((useconds_t)(SHORTEST_WAIT + clock_now() % (10 * SHORTEST_WAIT)));
    }
    if (!has_work(records))
        return true;
    struct error loss;
    describe_loss(records, &loss);
    return error_set(error, "%s: %s", loss.message, with_folder(records, records->trouble).message);
}

void records_close(struct records *records)
{
    for (int i = 0; i < records->filing_count; i++)
        run_file_close(&records->filings[i].file);
    free(records->filings);
    facts_free(&records->facts);
    database_close(&records->database);
    *records = (struct records){0};
}

#include "run/upgrade.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "run/standing.h"
#include "store/facts.h"
#include "store/players.h"
#include "store/run_file.h"
#include "store/score_sheet.h"

#include <ctype.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char REACHED_FILE[] = "reached.txt";
static const char NAMELESS[] = "guest"; /* who owns what a guest played without giving a name */
enum { MOST_SHEET_BYTES = 1 << 30, MOST_REACHED_BYTES = 1 << 20, STAMP_CAPACITY = 96 };

struct upgrade {
    struct database *database;
    struct upgrade_setup setup;
};

static void note(struct database *database, const char *name, const char *value)
{
    database_run(database, "REPLACE INTO folder VALUES (?1, ?2)", VALUES(TEXT(name), TEXT(value)));
}

static bool read_note(struct database *database, const char *name, char *value, size_t capacity)
{
    value[0] = '\0';
    for (struct rows rows = database_read(database, "SELECT value FROM folder WHERE name = ?1",
                                          VALUES(TEXT(name)));
         rows_next(&rows);)
        rows_text(&rows, value, capacity);
    return value[0];
}

static int64_t owner_of(const struct upgrade *upgrade, const char *name)
{
    return upgrade->setup.is_host ? players_make(upgrade->database, name[0] ? name : NAMELESS)
                                  : PLAYERS_AT_HOME;
}

/* A line is known by what a spreadsheet leaves alone, and by how many like it came before. */
static void take_score(void *context, const struct score_entry *entry)
{
    const struct upgrade *upgrade = context;
    struct database *database = upgrade->database;
    char *line = memory_format("%s %d %d %d %" PRId64 " %s", games[entry->board.game].name,
                               entry->board.is_relaxed, entry->score, entry->progress,
                               entry->ended / 60, entry->run);
    database_run(
        database,
        "INSERT INTO old_lines VALUES (?1, 0, 1) ON CONFLICT DO UPDATE SET seen = seen + 1",
        VALUES(TEXT(line)));
    if (database_run(database, "UPDATE old_lines SET taken = seen WHERE line = ?1 AND seen > taken",
                     VALUES(TEXT(line))))
        scores_add(database, entry, owner_of(upgrade, entry->player), true);
    free(line);
}

/* NULL if it is not there, or else with the cause noted as a fault. */
static FILE *open_old(const struct upgrade *upgrade, const char *name, int most_bytes, int *bytes,
                      struct error *fault)
{
    struct stat status;
    char *path = memory_format("%s/%s", upgrade->setup.folder, name);
    FILE *file = stat(path, &status) == 0 ? files_open_to_read(path, most_bytes, fault) : NULL;
    *bytes = file ? (int)status.st_size : 0;
    free(path);
    return file;
}

static void take_scores(struct upgrade *upgrade)
{
    struct error fault = {""};
    int bytes = 0;
    FILE *file = open_old(upgrade, SCORE_SHEET_FILE, MOST_SHEET_BYTES, &bytes, &fault);
    database_run(upgrade->database, "UPDATE old_lines SET seen = 0", NULL);
    if (file && score_sheet_read(file, bytes, take_score, upgrade, &fault))
        fault.message[0] = '\0';
    if (file)
        fclose(file);
    note(upgrade->database, "old fault", fault.message);
}

static void take_reached(const struct upgrade *upgrade)
{
    struct error error;
    struct text_file text = {0};
    int bytes = 0;
    FILE *file = open_old(upgrade, REACHED_FILE, MOST_REACHED_BYTES, &bytes, &error);
    if (!file)
        return;
    text_file_read(&text, file, bytes, &error);
    for (char *line = NULL; (line = text_file_next_line(&text));) {
        line += strspn(line, " \t\"");
        line[strcspn(line, " \t\",;")] = '\0';
        for (char *letter = line; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        char *name = memory_format(FACT_REACHED "%s", line);
        if (*line)
            facts_write(upgrade->database, PLAYERS_AT_HOME, name, "1");
        free(name);
    }
    text_file_free(&text);
    fclose(file);
}

/* An unfinished run is marked too, and so is looked at again: version 1.0 may have scored it and
 * not renamed it, ended it and not scored it, or be playing it still. */
static void take_run(const struct upgrade *upgrade, const char *name, bool is_renamed)
{
    struct database *database = upgrade->database;
    struct shelved_run run;
    if (!standing_read(upgrade->setup.folder, name, &run, NULL))
        return;
    run.player = owner_of(upgrade, run.entry.player);
    run.is_over = is_renamed || scores_has_run(database, name);
    run.is_old = true;
    shelf_put(database, &run);
    if (run.is_over)
        shelf_mark_best(database, &run.entry.board, run.player, upgrade->setup.best);
    if (!is_renamed && !upgrade->setup.is_dry && !database->has_failed)
        run_file_mark(upgrade->setup.folder, name, run.player);
}

static void take_runs(const struct upgrade *upgrade)
{
    char *path = memory_format("%s/replays", upgrade->setup.folder);
    DIR *directory = opendir(path);
    free(path);
    for (const struct dirent *file = NULL; directory && (file = readdir(directory));) {
        char name[BOARD_RUN_CAPACITY];
        bool is_renamed = false;
        struct shelved_run known;
        if (run_file_read_old_name(file->d_name, name, &is_renamed) &&
            (!shelf_find(upgrade->database, name, &known) ||
             (!known.is_over && scores_has_run(upgrade->database, name))))
            take_run(upgrade, name, is_renamed);
    }
    if (directory)
        closedir(directory);
}

/* It changes when either file does, or becomes readable. */
static void write_stamp(char stamp[STAMP_CAPACITY], const char *folder)
{
    const char *const names[] = {SCORE_SHEET_FILE, REACHED_FILE};
    for (int i = 0, length = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        char *path = memory_format("%s/%s", folder, names[i]);
        if (stat(path, &status) != 0)
            status = (struct stat){0};
        length += snprintf(stamp + length, STAMP_CAPACITY / 2, "%" PRIx64 " %" PRIx64 " %o;",
                           (uint64_t)status.st_size, (uint64_t)files_written_ms(&status),
                           (unsigned)status.st_mode);
        free(path);
    }
}

static bool is_done(struct database *database, const char *stamp)
{
    char noted[STAMP_CAPACITY];
    read_note(database, "old files", noted, sizeof noted);
    return strcmp(noted, stamp) == 0;
}

bool upgrade_take_in(struct database *database, struct upgrade_setup setup, struct error *error)
{
    char stamp[STAMP_CAPACITY];
    struct upgrade upgrade = {database, setup};
    write_stamp(stamp, setup.folder);
    if (is_done(database, stamp))
        return true;
    database_set_roomy(database, true);
    database_begin(database);
    if (!is_done(database, stamp) && !database->has_failed) {
        take_scores(&upgrade);
        take_reached(&upgrade);
        take_runs(&upgrade);
        note(database, "old files", stamp);
    }
    bool is_taken = database_commit(database, error);
    database_set_roomy(database, false);
    return is_taken;
}

bool upgrade_has_fault(struct database *database, struct error *fault)
{
    struct error cause;
    return read_note(database, "old fault", cause.message, sizeof cause.message) &&
           !error_set(fault, SCORE_SHEET_FILE ": warning: %s. Mend that, and it is taken in too",
                      cause.message);
}

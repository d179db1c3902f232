#include "store/database.h"

#include "base/memory.h"
#include "store/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const micros_t LONGEST_PAUSE = MILLISECONDS(10); /* between tries to open it */

static void fail(struct database *database)
{
    sqlite3 *connection = database->connection;
    if (database->has_failed)
        return;
    int code = connection ? sqlite3_errcode(connection) : SQLITE_MISUSE;
    bool is_systems =
        (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno(connection);
    database->has_failed = true;
    database->was_busy = code == SQLITE_BUSY;
    database->is_read_only |= code == SQLITE_READONLY;
    error_set(&database->failure, DATABASE_FILE ": %s",
              !connection  ? "it could not be opened"
              : is_systems ? strerror(sqlite3_system_errno(connection))
                           : sqlite3_errmsg(connection));
}

void database_refuse(struct database *database, const struct error *error)
{
    if (database->has_failed)
        return;
    database->has_failed = true;
    database->was_busy = false;
    database->failure = *error;
}

bool database_check(struct database *database, struct error *error)
{
    if (!database->has_failed)
        return true;
    database->has_failed = false;
    *error = database->failure;
    return false;
}

static void run_script(struct database *database, const char *sql)
{
    if (!database->has_failed &&
        (!database->connection ||
         sqlite3_exec(database->connection, sql, NULL, NULL, NULL) != SQLITE_OK))
        fail(database);
}

void database_begin(struct database *database)
{
    database->has_failed = false;
    database_run(database, "BEGIN IMMEDIATE", NULL);
}

bool database_commit(struct database *database, struct error *error)
{
    database_run(database, "COMMIT", NULL);
    if (database->connection && !sqlite3_get_autocommit(database->connection))
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    return database_check(database, error);
}

static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    for (int i = 0; i < database->kept_count; i++)
        if (database->kept[i].sql == sql)
            return database->kept[i].statement;
    int place = database->kept_count < DATABASE_KEPT_STATEMENTS ? database->kept_count : 0;
    while (place < database->kept_count && sqlite3_stmt_busy(database->kept[place].statement))
        place++;
    sqlite3_stmt *statement = NULL;
    if (!database->connection ||
        sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL) != SQLITE_OK)
        return NULL;
    if (place < database->kept_count)
        sqlite3_finalize(database->kept[place].statement);
    else
        database->kept_count++;
    database->kept[place] = (struct kept_statement){sql, statement};
    return statement;
}

struct rows database_read(struct database *database, const char *sql, const struct value *values)
{
    struct rows rows = {database, database->has_failed ? NULL : prepare(database, sql), 0};
    if (!rows.statement)
        fail(database);
    for (int i = 0; rows.statement && values && values[i].kind != VALUE_END; i++) {
        if (values[i].kind == VALUE_NUMBER)
            sqlite3_bind_int64(rows.statement, i + 1, values[i].number);
        else /* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant */
            sqlite3_bind_text(rows.statement, i + 1, values[i].text, -1, SQLITE_TRANSIENT);
    }
    return rows;
}

bool rows_next(struct rows *rows)
{
    int result = rows->statement ? sqlite3_step(rows->statement) : SQLITE_DONE;
    rows->column = 0;
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE)
        fail(rows->database);
    rows_close(rows);
    return false;
}

void rows_close(struct rows *rows)
{
    sqlite3_reset(rows->statement);
    rows->statement = NULL;
}

int64_t rows_wide(struct rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

int rows_int(struct rows *rows)
{
    return sqlite3_column_int(rows->statement, rows->column++);
}

void rows_text(struct rows *rows, char *text, size_t capacity)
{
    const unsigned char *stored = sqlite3_column_text(rows->statement, rows->column++);
    snprintf(text, capacity, "%s", stored ? (const char *)stored : "");
}

int database_run(struct database *database, const char *sql, const struct value *values)
{
    for (struct rows rows = database_read(database, sql, values); rows_next(&rows);)
        continue;
    return database->has_failed ? 0 : sqlite3_changes(database->connection);
}

int64_t database_number(struct database *database, const char *sql, const struct value *values)
{
    struct rows rows = database_read(database, sql, values);
    int64_t number = rows_next(&rows) ? rows_wide(&rows) : 0;
    rows_close(&rows);
    return number;
}

void database_set_patience(struct database *database, micros_t patience)
{

    if (database->connection)
        sqlite3_busy_timeout(database->connection, (int)(patience / MILLISECONDS(1)));
}

void database_set_roomy(struct database *database, bool is_roomy)
{
    run_script(database, is_roomy ? "PRAGMA cache_size = -131072" : "PRAGMA cache_size = -256");
}

/* Fails the database if it is a newer program's. */
static int read_version(struct database *database)
{
    int version = (int)database_number(database, "PRAGMA user_version", NULL);
    struct error error;
    error_set(&error, DATABASE_FILE ": made by a newer tumbledown, so it is left as it is");
    if (version > schema_version || version < 0)
        database_refuse(database, &error);
    return version;
}

/* With a write-ahead log, readers never wait and a commit needs no fsync. But it is unsafe on a
 * network's disk, so a database that is ever opened on one gives it up for good. A connection that
 * locks all others out can do that without the log's shared memory. */
static int choose_journal(struct database *database, bool is_local)
{
    run_script(database, is_local ? "" : "PRAGMA locking_mode = EXCLUSIVE");
    int version = read_version(database);
    if (!is_local)
        run_script(database, "PRAGMA journal_mode = TRUNCATE; PRAGMA locking_mode = NORMAL;"
                             "PRAGMA user_version");
    else if (version == 0)
        run_script(database, "PRAGMA journal_mode = WAL");
    return version;
}

static bool bring_up_to_date(struct database *database, struct error *error)
{
    database_begin(database);
    for (int version = read_version(database); !database->has_failed && version < schema_version;
         version++) {
        char numbering[48];
        snprintf(numbering, sizeof numbering, "PRAGMA user_version = %d", version + 1);
        for (const char *const *sql = schema_steps[version]; *sql; sql++)
            run_script(database, *sql);
        run_script(database, numbering);
    }
    return database_commit(database, error);
}

/* It holds guests' tickets, and SQLite would make it readable by all. */
static bool make_file(const char *path, struct error *error)
{
    if (access(path, F_OK) == 0)
        return true;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return error_set(error, DATABASE_FILE ": %s", strerror(errno));
    close(descriptor);
    return true;
}

/* The log's files stay, since without them a folder that is read-only could not be read. */
static bool set_up(struct database *database, bool is_local, struct error *error)
{
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    int version = choose_journal(database, is_local);
    run_script(database, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                         "PRAGMA temp_store = MEMORY;"
                         "PRAGMA wal_autocheckpoint = 200; PRAGMA journal_size_limit = 1000000");
    database_set_roomy(database, false);
    return database_check(database, error) &&
           (version == schema_version || bring_up_to_date(database, error));
}

static bool try_to_open(struct database *database, const char *path, bool is_local,
                        struct error *error)
{
    *database = (struct database){0};
    if (sqlite3_open_v2(path, &database->connection, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        fail(database);
    bool is_open = set_up(database, is_local, error);
    if (!is_open)
        database_close(database);
    return is_open;
}

/* Two that change the journal at once can each hold a lock that the other waits for. So nothing
 * waits while it is connected. */
bool database_open(struct database *database, struct database_place place, micros_t patience,
                   struct error *error)
{
    const char *folder = place.folder;
    /* A path that began "file:" would be taken for a URI. */
    char *path = folder ? memory_format("%s%s/" DATABASE_FILE, folder[0] == '/' ? "" : "./", folder)
                        : memory_format(":memory:");
    micros_t until = clock_now() + patience;
    *database = (struct database){0};
    bool is_open =
        (!folder || make_file(path, error)) && try_to_open(database, path, place.is_local, error);
    while (!is_open && database->was_busy && clock_now() < until) {
        usleep((useconds_t)(clock_now() % LONGEST_PAUSE));
        is_open = try_to_open(database, path, place.is_local, error);
    }
    free(path);
    database_set_patience(database, patience);
    return is_open;
}

void database_close(struct database *database)
{
    for (int i = 0; i < database->kept_count; i++)
        sqlite3_finalize(database->kept[i].statement);
    sqlite3_close(database->connection);
    *database = (struct database){.was_busy = database->was_busy};
}

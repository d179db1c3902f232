/* The SQLite database in the data folder. After one statement fails the rest do nothing, until
 * database_check() or database_commit() has reported the cause. */
#ifndef TUMBLEDOWN_STORE_DATABASE_H
#define TUMBLEDOWN_STORE_DATABASE_H

#include "base/clock.h"
#include "base/error.h"

#include <stddef.h>

#define DATABASE_FILE "records.db"

enum { DATABASE_KEPT_STATEMENTS = 64 };

/* A zeroed one is closed, and every statement on it fails. */
struct database {
    struct sqlite3 *connection;
    struct kept_statement {
        const char *sql;
        struct sqlite3_stmt *statement;
    } kept[DATABASE_KEPT_STATEMENTS];
    int kept_count;

    bool has_failed;
    bool was_busy;     /* at the last failure, so that it may soon pass */
    bool is_read_only; /* which only opening it again can change */
    struct error failure;
};

struct value {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT } kind;
    int64_t number;
    const char *text; /* which may be NULL */
};

#define NUMBER(given) ((struct value){.kind = VALUE_NUMBER, .number = (int64_t)(given)})
#define TEXT(given) ((struct value){.kind = VALUE_TEXT, .text = (given)})
/* For ?1, ?2 and so on. */
#define VALUES(...) ((const struct value[]){__VA_ARGS__, {.kind = VALUE_END}})

/* Rows being read, column by column. It must be read to its end, or closed. */
struct rows {
    struct database *database;
    struct sqlite3_stmt *statement;
    int column;
};

struct database_place {
    const char *folder; /* NULL for one in memory */
    bool is_local;      /* and not a network's disk */
};

/* Makes the file if need be, readable by its owner alone. On failure it is closed, and the cause
 * names no path. */
bool database_open(struct database *database, struct database_place place, micros_t patience,
                   struct error *error);
void database_close(struct database *database);
/* With another process's lock. */
void database_set_patience(struct database *database, micros_t patience);
/* For one large job, after which the memory is given back. */
void database_set_roomy(struct database *database, bool is_roomy);
/* False with the cause if a statement has failed since the last call. */
bool database_check(struct database *database, struct error *error);
void database_begin(struct database *database);
/* If anything has failed, this undoes the whole transaction instead. */
bool database_commit(struct database *database, struct error *error);
/* Fails the transaction for a reason of the caller's. */
void database_refuse(struct database *database, const struct error *error);

/* `sql` is a literal, by whose address the statement is kept. `values` may be NULL. */
struct rows database_read(struct database *database, const char *sql, const struct value *values);
/* Returns how many rows it changed. */
int database_run(struct database *database, const char *sql, const struct value *values);
/* The first column of the first row, or 0. */
int64_t database_number(struct database *database, const char *sql, const struct value *values);

bool rows_next(struct rows *rows);
void rows_close(struct rows *rows);
int64_t rows_wide(struct rows *rows);
int rows_int(struct rows *rows);
void rows_text(struct rows *rows, char *text, size_t capacity);

#endif

/* Everything that is kept for one player, and the one way that it is written. A write never waits
 * for another process. One that fails is kept and tried again, for as long as the program runs. */
#ifndef TUMBLEDOWN_RUN_RECORDS_H
#define TUMBLEDOWN_RUN_RECORDS_H

#include "store/facts.h"
#include "store/players.h"
#include "store/run_file.h"
#include "store/shelf.h"

/* A run that has stopped, on its way to the disk and the database. */
struct filing {
    struct run_file file; /* none if it is gone */
    struct shelved_run run;
    bool is_in_database;
};

struct records {
    const char *folder; /* NULL if the player has no home */
    bool is_host;
    struct shelf_limits limits;
    int megabytes;
    enum { RECORDS_UNTRIED, RECORDS_OPEN, RECORDS_UNAVAILABLE } state;
    struct database database;
    struct player_record player; /* once they have entered */
    bool is_removed;             /* by an operator, since then */
    struct facts facts;

    struct filing *filings;
    int filing_count, filing_capacity;
    micros_t next_try, failing_since;
    struct error trouble; /* why the last try failed; empty once one has worked */
    bool has_told;        /* of the trouble */
    struct error news;    /* for the player, or empty */
    bool is_news_good;
};

/* Touches nothing yet. The folder remembers the room for replays, which `megabytes` of 0 leaves as
 * it is. */
void records_open(struct records *records, const char *folder, bool is_host, int megabytes);
/* Tries for a few seconds more. False with what could not be saved, and why. */
bool records_finish(struct records *records, struct error *error);
void records_close(struct records *records);

/* Opens it at first use, takes in version 1.0's files, and files the runs of processes that were
 * killed. If there can be no database, this is one in memory with what those files hold, or else
 * one that is closed; and `trouble` says why. */
struct database *records_database(struct records *records);
/* Likewise for a caller who will write: NULL with the cause unless it is the real one. */
struct database *records_to_write(struct records *records, struct error *error);
/* After reading. False with the cause if what was read is not all that there is. */
bool records_check(struct records *records, struct error *error);
/* Whether there is anything to open. Looking at scores should not make a folder. */
bool records_exist(const struct records *records);
void records_enter(struct records *records, struct player_record player);
struct scores_viewer records_viewer(const struct records *records);

/* Takes the file over. */
void records_file(struct records *records, struct run_file file, struct shelved_run run);
/* NULL once that run is safely stored. */
struct filing *records_find_filing(const struct records *records, const char *name);
/* Gives its file back, to be played on. */
struct run_file records_withdraw(struct records *records, struct filing *filing);
/* Does what is due, and returns when it should next be called. Opening the database can be slow, so
 * that is tried again only `is_at_rest`. */
micros_t records_retry(struct records *records, micros_t now, bool is_at_rest);
/* Tells the player that writing has failed and will be tried again, or with NULL that it has
 * worked.
 */
void records_tell(struct records *records, const struct error *cause);

#endif

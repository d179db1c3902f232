/* Takes version 1.0's scores, progress, replays and unfinished runs into the database. It is one
 * transaction, and changes none of those files. */
#ifndef TUMBLEDOWN_RUN_UPGRADE_H
#define TUMBLEDOWN_RUN_UPGRADE_H

#include "store/database.h"

struct upgrade_setup {
    const char *folder;
    bool is_host;
    int best;    /* replays of one player on one board */
    bool is_dry; /* for a database in memory: it leaves no marks in the folder */
};

/* Does nothing once that is done. If scores.tsv or reached.txt has changed since, it takes in only
 * what is new. */
bool upgrade_take_in(struct database *database, struct upgrade_setup setup, struct error *error);
/* True with the line and the cause, while scores.tsv has one that cannot be read. */
bool upgrade_has_fault(struct database *database, struct error *fault);

#endif

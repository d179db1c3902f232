/* Runs played by the autopilot, and what the records then hold. */
#ifndef TUMBLEDOWN_SUPPORT_LEDGER_H
#define TUMBLEDOWN_SUPPORT_LEDGER_H

#include "support/studio.h"

/* With these options, and a run of that game begun. */
struct studio *ledger_start(enum game_kind game, const char *const *options);
void ledger_fly(struct run *run, int ticks);
/* Ends it as a restart does, and returns its score. */
int ledger_end(struct run *run);
/* Copies a data folder of version 1.0, "home" or "host", with its files written in order. */
void ledger_copy_old(const char *sample, const char *folder);

/* A score of endless hills, on that day's board unless `day` is NULL. */
struct score_entry ledger_entry(const char *name, int score, const char *day);
/* Files it as the player's, with a file of that size, and returns the file's name. */
const char *ledger_file(struct records *records, struct score_entry entry, int bytes);
/* As the next process to start finds them, at home or in a host's folder. */
struct ledger {
    int scores, unfinished, total_score;
} ledger_read(const char *host);

#endif

/* What can go wrong with a data folder: kills, a full disk, a lock, and no right to write. */
#ifndef TUMBLEDOWN_SUPPORT_FAULTS_H
#define TUMBLEDOWN_SUPPORT_FAULTS_H

#include <stdbool.h>

enum fault { FAULT_FULL, FAULT_LOCKED, FAULT_READ_ONLY, FAULT_COUNT };

/* One at a time. It lasts until faults_end(). A lock needs the database to be there. */
void faults_begin(enum fault fault, const char *folder);
void faults_end(void);

/* In a child, runs `prepare`, and then `work` until it has made so many system calls, and kills it
 * there. False if `work` finished first. Only Linux can count them; elsewhere it is never killed.
 */
bool faults_kill(void (*prepare)(void), void (*work)(void), int system_calls);

#endif

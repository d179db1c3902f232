/* A file of small records through which the processes of one machine see each other. Each slot is
 * written by the one process that has it locked, so a record counts only while that is alive. */
#ifndef TUMBLEDOWN_STORE_SLOTS_H
#define TUMBLEDOWN_STORE_SLOTS_H

#include "base/buffer.h"

#include <stdbool.h>

enum { SLOTS_BYTES = 768, SLOTS_HEAD_BYTES = 7, SLOTS_VERSION = 1 };

/* A zeroed one is closed. */
struct slots {
    char *path;
    int descriptor;
    int own;              /* or -1 */
    struct buffer stored; /* the whole file, as last read */
    struct buffer written;
};

/* In the folder's `live/`. `makes` it if it is not there. */
bool slots_open(struct slots *slots, const char *folder, const char *name, bool makes);
/* Takes the first of so many slots that is free. False if none is. */
bool slots_claim(struct slots *slots, int count);
/* Likewise one of so many tokens that go with a key and hold no record. */
bool slots_claim_token(const struct slots *slots, const char *key, int count);
/* With `removes`, the last to leave takes the file away. */
void slots_close(struct slots *slots, bool removes);

/* Does nothing if the slot already holds it. */
void slots_write(struct slots *slots, const struct buffer *record);
/* Reads up to so many, and returns how many there are. */
int slots_read(struct slots *slots, int most);
/* From what was read, and lent until the next read. False if it is empty, of another version, or
 * half written. */
bool slots_record(const struct slots *slots, int slot, struct buffer *record);
/* By another. */
bool slots_is_held(const struct slots *slots, int slot);

#endif

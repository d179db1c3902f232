/* A folder of girders stages, played in order as one run. */
#ifndef TUMBLEDOWN_STAGE_PACK_H
#define TUMBLEDOWN_STAGE_PACK_H

#include "stage/catalogue.h"

struct pack {
    char name[STAGE_NAME_CAPACITY];
    char *path;
    struct catalogue stages;
    uint32_t *hashes; /* of each stage, when the pack was opened */
    uint32_t hash;    /* of them all; never 0 */
};

/* The files in a folder that are stages, without the pictures that its maps use or that `check`
 * drew. Close the catalogue whether or not this succeeds. */
bool pack_list(struct catalogue *stages, const char *folder, struct error *error);
/* Reads every stage, so that a bad one is refused now and not in mid-run. For pack_delete(), or
 * NULL with the file and the cause. */
struct pack *pack_open(const struct stage_entry *entry, struct error *error);
/* The hash of a pack with one more stage. That of none is 0. */
uint32_t pack_add_hash(uint32_t hash, uint32_t stage_hash);
/* Takes NULL too. */
void pack_delete(struct pack *pack);
/* NULL, with the cause, if it is gone or no longer the same. */
struct stage *pack_load(const struct pack *pack, int index, struct error *error);

#endif

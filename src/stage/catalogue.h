/* The stages that have names: those that are shipped, then those in the player's own folder. */
#ifndef TUMBLEDOWN_STAGE_CATALOGUE_H
#define TUMBLEDOWN_STAGE_CATALOGUE_H

#include "stage/stage_file.h"

struct stage_entry {
    char name[STAGE_NAME_CAPACITY];
    char *path;
    enum stage_origin origin;
    int campaign_number; /* from 1, or 0 */
};

struct catalogue {
    struct stage_entry *entries; /* the campaign first, in order */
    int count, capacity, campaign_count;
};

/* `data_folder` may be NULL. */
void catalogue_open(struct catalogue *catalogue, const char *data_folder);
void catalogue_close(struct catalogue *catalogue);
/* A file that exists, or else a stage of that name; or else the missing file. The entry borrows
 * its path. */
struct stage_entry catalogue_find(const struct catalogue *catalogue, const char *name_or_path);
/* For stage_delete(), or NULL with the file and the cause. */
struct stage *catalogue_load(const struct stage_entry *entry, struct error *error);

#endif

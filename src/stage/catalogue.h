/* Stages by name: those that are shipped, then the files and packs in the player's own folder. */
#ifndef TUMBLEDOWN_STAGE_CATALOGUE_H
#define TUMBLEDOWN_STAGE_CATALOGUE_H

#include "stage/stage_file.h"

struct stage_entry {
    char name[STAGE_NAME_CAPACITY];
    char *path;
    enum stage_origin origin;
    int campaign_number; /* from 1, or 0 */
    bool is_pack;        /* a folder of stages */
};

struct catalogue {
    struct stage_entry *entries; /* the campaign first, in order */
    int count, capacity, campaign_count;
};

/* `data_folder` may be NULL. */
void catalogue_open(struct catalogue *catalogue, const char *data_folder);
/* Adds a folder's stages in natural order, and perhaps its packs. Where two would have the same
 * name, they keep their sort keys. False, with errno set, if it cannot be read. */
bool catalogue_add_folder(struct catalogue *catalogue, const char *folder, bool with_packs);
void catalogue_remove(struct catalogue *catalogue, int index);
void catalogue_close(struct catalogue *catalogue);
/* NULL if none has exactly that name. */
const struct stage_entry *catalogue_shipped(const struct catalogue *catalogue, const char *name);
/* A stage or pack of that name, or NULL. It looks at no file. */
const struct stage_entry *catalogue_named(const struct catalogue *catalogue, const char *name);
/* A file that exists, or else a stage or pack of that name; or else the folder or the missing file.
 * The entry borrows its path. */
struct stage_entry catalogue_find(const struct catalogue *catalogue, const char *name_or_path);
/* For stage_delete(), or NULL with the file and the cause. `sources` may be NULL. */
struct stage *catalogue_load(const struct stage_entry *entry, struct sources *sources,
                             struct error *error);

#endif

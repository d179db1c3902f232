#include "stage/catalogue.h"

#include "base/memory.h"
#include "stage/shipped.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char CAMPAIGN_FOLDER[] = "girders/";

/* Takes over the path. */
static void add(struct catalogue *catalogue, char *path, enum stage_origin origin)
{
    if (!stage_file_is_stage(path)) {
        free(path);
        return;
    }
    catalogue->entries = memory_reserve(catalogue->entries, &catalogue->capacity,
                                        catalogue->count + 1, sizeof *catalogue->entries);
    struct stage_entry *entry = &catalogue->entries[catalogue->count++];
    bool in_campaign =
        origin == STAGE_SHIPPED && strncmp(path, CAMPAIGN_FOLDER, strlen(CAMPAIGN_FOLDER)) == 0;
    *entry = (struct stage_entry){.path = path,
                                  .origin = origin,
                                  .campaign_number = in_campaign ? ++catalogue->campaign_count : 0};
    stage_file_name(path, entry->name);
}

void catalogue_open(struct catalogue *catalogue, const char *data_folder)
{
    *catalogue = (struct catalogue){0};
    for (int i = 0; i < shipped_file_count; i++)
        add(catalogue, memory_format("%s", shipped_files[i].path), STAGE_SHIPPED);
    if (!data_folder)
        return;
    char *folder = memory_format("%s/stages", data_folder);
    struct dirent **files = NULL;
    int count = scandir(folder, &files, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        add(catalogue, memory_format("%s/%s", folder, files[i]->d_name), STAGE_ON_DISK);
        free(files[i]);
    }
    free(files);
    free(folder);
}

void catalogue_close(struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        free(catalogue->entries[i].path);
    free(catalogue->entries);
    *catalogue = (struct catalogue){0};
}

/* The player's own stages come last, and win over a shipped one of the same name. */
struct stage_entry catalogue_find(const struct catalogue *catalogue, const char *name_or_path)
{
    struct stat status;
    bool is_file = stat(name_or_path, &status) == 0 && !S_ISDIR(status.st_mode);
    for (int i = catalogue->count - 1; i >= 0 && !is_file; i--)
        if (strcasecmp(catalogue->entries[i].name, name_or_path) == 0)
            return catalogue->entries[i];
    struct stage_entry entry = {.path = (char *)name_or_path, .origin = STAGE_ON_DISK};
    stage_file_name(name_or_path, entry.name);
    return entry;
}

struct stage *catalogue_load(const struct stage_entry *entry, struct error *error)
{
    struct stage stage;
    if (stage_file_load(&stage, entry->path, entry->origin, error))
        return stage_keep(stage);
    if (!strpbrk(entry->path, "./") && access(entry->path, F_OK) != 0) {
        error_set(error, "no such file or stage; `tumbledown stages` lists them");
        error_about(error, entry->path);
    }
    return NULL;
}

#include "stage/catalogue.h"

#include "base/memory.h"
#include "base/path.h"
#include "stage/shipped.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char CAMPAIGN_FOLDER[] = "girders/";

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static struct stage_entry entry_for(char *path, enum stage_origin origin, bool is_pack)
{
    struct stage_entry entry = {.path = path, .origin = origin, .is_pack = is_pack};
    char *whole = is_pack ? realpath(path, NULL) : NULL; /* "." and "pack/" have names too */
    const char *name = path_base_name(path);
    if (is_pack)
        snprintf(entry.name, sizeof entry.name, "%s",
                 whole && strspn(name, ".") == strlen(name) ? path_base_name(whole) : name);
    else
        stage_file_name(path, false, entry.name);
    free(whole);
    return entry;
}

static void add(struct catalogue *catalogue, struct stage_entry entry)
{
    catalogue->entries = memory_reserve(catalogue->entries, &catalogue->capacity,
                                        catalogue->count + 1, sizeof *catalogue->entries);
    catalogue->entries[catalogue->count++] = entry;
}

static int by_path(const void *a, const void *b)
{
    return path_compare_naturally(path_base_name(((const struct stage_entry *)a)->path),
                                  path_base_name(((const struct stage_entry *)b)->path));
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const struct stage_entry *)a)->name, ((const struct stage_entry *)b)->name);
}

static void tell_namesakes_apart(struct stage_entry *entries, int count)
{
    qsort(entries, (size_t)count, sizeof *entries, by_name);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && by_name(&entries[first], &entries[end]) == 0)
            end++;
        for (int i = first; i < end && end - first > 1; i++)
            if (!entries[i].is_pack)
                stage_file_name(entries[i].path, true, entries[i].name);
    }
}

/* A CSV file beside the map that it was exported from is the same stage again. */
static bool is_export(const char *path)
{
    char *map = memory_format("%.*s.tmx", path_stem_length(path), path);
    bool found = path_ends_with(path, ".csv") && access(map, F_OK) == 0;
    free(map);
    return found;
}

bool catalogue_add_folder(struct catalogue *catalogue, const char *folder, bool with_packs)
{
    int first = catalogue->count;
    DIR *directory = opendir(folder);
    if (!directory)
        return false;
    for (const struct dirent *file = NULL; (file = readdir(directory));) {
        char *path =
            memory_format("%s%s%s", folder, path_ends_with(folder, "/") ? "" : "/", file->d_name);
        bool is_stage = stage_file_is_stage(path) && !is_export(path);
        if (is_stage || (with_packs && file->d_name[0] != '.' && is_folder(path)))
            add(catalogue, entry_for(path, STAGE_ON_DISK, !is_stage));
        else
            free(path);
    }
    closedir(directory);
    if (catalogue->count > first) {
        tell_namesakes_apart(catalogue->entries + first, catalogue->count - first);
        qsort(catalogue->entries + first, (size_t)(catalogue->count - first),
              sizeof *catalogue->entries, by_path);
    }
    return true;
}

void catalogue_open(struct catalogue *catalogue, const char *data_folder)
{
    *catalogue = (struct catalogue){0};
    for (const struct shipped_file *file = shipped_files; file < shipped_files + shipped_file_count;
         file++) {
        if (!stage_file_is_stage(file->path))
            continue;
        struct stage_entry entry = entry_for(memory_format("%s", file->path), STAGE_SHIPPED, false);
        if (strncmp(file->path, CAMPAIGN_FOLDER, strlen(CAMPAIGN_FOLDER)) == 0)
            entry.campaign_number = ++catalogue->campaign_count;
        add(catalogue, entry);
    }
    char *folder = data_folder ? memory_format("%s/stages", data_folder) : NULL;
    if (folder)
        catalogue_add_folder(catalogue, folder, true);
    free(folder);
}

void catalogue_remove(struct catalogue *catalogue, int index)
{
    struct stage_entry *entry = &catalogue->entries[index];
    free(entry->path);
    memmove(entry, entry + 1, (size_t)(--catalogue->count - index) * sizeof *entry);
}

void catalogue_close(struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        free(catalogue->entries[i].path);
    free(catalogue->entries);
    *catalogue = (struct catalogue){0};
}

/* A file has the name that the listing of its folder gives it, however it is reached. */
static void name_as_listed(struct stage_entry *entry)
{
    char numbered[STAGE_NAME_CAPACITY];
    stage_file_name(entry->path, true, numbered);
    if (entry->is_pack || strcmp(numbered, entry->name) == 0)
        return;
    struct catalogue folder = {0};
    char *path = path_beside(entry->path, ".");
    catalogue_add_folder(&folder, path, false);
    for (int i = 0; i < folder.count; i++)
        if (strcmp(folder.entries[i].name, numbered) == 0)
            memcpy(entry->name, numbered, sizeof numbered);
    free(path);
    catalogue_close(&folder);
}

static bool goes_by(const struct stage_entry *entry, const char *name, bool keeps_number)
{
    char own[STAGE_NAME_CAPACITY];
    stage_file_name(entry->path, keeps_number, own);
    return strcasecmp(entry->is_pack ? entry->name : own, name) == 0;
}

const struct stage_entry *catalogue_shipped(const struct catalogue *catalogue, const char *name)
{
    for (const struct stage_entry *entry = catalogue->entries;
         entry < catalogue->entries + catalogue->count; entry++)
        if (entry->origin == STAGE_SHIPPED && strcmp(entry->name, name) == 0)
            return entry;
    return NULL;
}

/* The player's own stages come last, and win over a shipped one of the same name. */
const struct stage_entry *catalogue_named(const struct catalogue *catalogue, const char *name)
{
    for (int i = 2 * catalogue->count - 1; i >= 0; i--) {
        const struct stage_entry *entry = &catalogue->entries[i % catalogue->count];
        bool wants_pack = i < catalogue->count; /* a stage goes before a pack of its name */
        if (entry->is_pack == wants_pack &&
            (goes_by(entry, name, true) || goes_by(entry, name, false)))
            return entry;
    }
    return NULL;
}

struct stage_entry catalogue_find(const struct catalogue *catalogue, const char *name_or_path)
{
    bool is_pack = is_folder(name_or_path);
    bool is_file = !is_pack && access(name_or_path, F_OK) == 0;
    const struct stage_entry *named = is_file ? NULL : catalogue_named(catalogue, name_or_path);
    if (named)
        return *named;
    struct stage_entry entry = entry_for((char *)name_or_path, STAGE_ON_DISK, is_pack);
    name_as_listed(&entry);
    return entry;
}

struct stage *catalogue_load(const struct stage_entry *entry, struct sources *sources,
                             struct error *error)
{
    struct stage stage;
    struct sources own = {.origin = entry->origin};
    bool is_loaded = stage_file_load(&stage, entry->path, sources ? sources : &own, error);
    sources_free(&own);
    if (is_loaded) {
        memcpy(stage.name, entry->name, sizeof stage.name);
        return stage_keep(stage);
    }
    if (!strpbrk(entry->path, "./") && access(entry->path, F_OK) != 0) {
        error_set(error, "no such file or stage; `tumbledown stages` lists them");
        error_about(error, entry->path);
    }
    return NULL;
}

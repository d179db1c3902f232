#include "stage/pack.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/random.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_used_by(const struct sources *maps, const char *path)
{
    for (const char *source = NULL; (source = sources_next(maps, source));)
        if (strcmp(source, path) == 0)
            return true;
    return false;
}

bool pack_list(struct catalogue *stages, const char *folder, struct error *error)
{
    *stages = (struct catalogue){0};
    if (!catalogue_add_folder(stages, folder, false)) {
        error_set(error, "%s", strerror(errno));
        return error_about(error, folder);
    }
    struct sources maps = {.origin = STAGE_ON_DISK};
    for (int i = 0; i < stages->count; i++)
        if (path_ends_with(stages->entries[i].path, ".tmx"))
            stage_delete(catalogue_load(&stages->entries[i], &maps, error));
    for (int i = stages->count - 1; i >= 0; i--) {
        const char *path = stages->entries[i].path;
        if (path_ends_with(path, ".png") &&
            (is_used_by(&maps, path) || image_was_written_by(path, IMAGE_BY_CHECK)))
            catalogue_remove(stages, i);
    }
    sources_free(&maps);
    if (stages->count == 0)
        error_set(error, "no stages in this folder: they are .png, .tmx or .csv files");
    return stages->count > 0 || error_about(error, folder);
}

uint32_t pack_add_hash(uint32_t hash, uint32_t stage_hash)
{
    return (uint32_t)random_from(hash, stage_hash).state | 1;
}

static bool take_stage(struct pack *pack, int index, struct error *error)
{
    const struct stage_entry *entry = &pack->stages.entries[index];
    struct stage *stage = catalogue_load(entry, NULL, error);
    bool fits = stage && stage->game == GAME_GIRDERS;
    if (stage && !fits) {
        error_set(error, "a course for `tumbledown hills`, and a pack holds only girders");
        error_about(error, entry->path);
    }
    pack->hashes[index] = stage ? stage->hash : 0;
    pack->hash = pack_add_hash(pack->hash, pack->hashes[index]);
    stage_delete(stage);
    return fits;
}

struct pack *pack_open(const struct stage_entry *entry, struct error *error)
{
    struct pack *pack = memory_zeroed(1, sizeof *pack);
    memcpy(pack->name, entry->name, sizeof pack->name);
    pack->path = memory_format("%s", entry->path);
    bool is_open = pack_list(&pack->stages, entry->path, error);
    pack->hashes = memory_zeroed((size_t)pack->stages.count, sizeof *pack->hashes);
    for (int i = 0; is_open && i < pack->stages.count; i++)
        is_open = take_stage(pack, i, error);
    if (!is_open)
        pack_delete(pack);
    return is_open ? pack : NULL;
}

void pack_delete(struct pack *pack)
{
    if (!pack)
        return;
    catalogue_close(&pack->stages);
    free(pack->hashes);
    free(pack->path);
    free(pack);
}

struct stage *pack_load(const struct pack *pack, int index, struct error *error)
{
    const struct stage_entry *entry = &pack->stages.entries[index];
    struct stage *stage = catalogue_load(entry, NULL, error);
    if (!stage || stage->hash == pack->hashes[index])
        return stage;
    stage_delete(stage);
    error_set(error, "it has changed since this run began, so the run ends here");
    error_about(error, entry->path);
    return NULL;
}

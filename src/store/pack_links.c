#include "store/pack_links.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>
#include <unistd.h>

char *pack_links_path(const char *folder, uint32_t hash)
{
    return memory_format("%s/packs/%08x", folder, (unsigned)hash);
}

void pack_links_add(const char *folder, uint32_t hash, const char *pack_path)
{
    char *packs = memory_format("%s/packs", folder);
    char *link = pack_links_path(folder, hash);
    char *target = realpath(pack_path, NULL);
    if (target && files_make_folder(packs) && symlink(target, link) != 0 && unlink(link) == 0)
        (void)!symlink(target, link); /* without it, resuming says that the pack has gone */
    free(target);
    free(link);
    free(packs);
}

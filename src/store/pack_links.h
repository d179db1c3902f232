/* A replay may be passed on, so it does not say where its pack is. A link in `packs/`, named by the
 * pack's hash, does. */
#ifndef TUMBLEDOWN_STORE_PACK_LINKS_H
#define TUMBLEDOWN_STORE_PACK_LINKS_H

#include <stdint.h>

void pack_links_add(const char *folder, uint32_t hash, const char *pack_path);
/* The caller frees it. */
char *pack_links_path(const char *folder, uint32_t hash);

#endif

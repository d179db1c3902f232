#include "base/clusters.h"

#include <string.h>
#include <zlib.h>

enum { CAPACITY = 1 << 13, MOST_PROBES = 64, SPACING = TEXT_CLUSTER_MOST_COLUMNS + 1 };

static struct text_cluster table[CAPACITY];

uint32_t clusters_letter(const struct text_cluster *cluster)
{
    const char *rest = cluster->bytes;
    uint32_t first = text_next(&rest);
    if (!*rest && cluster->columns == 1)
        return first;
    uLong hash = crc32(0, (const Bytef *)cluster->bytes, (uInt)strlen(cluster->bytes));
    for (uLong probe = 0; probe < MOST_PROBES; probe++) {
        uint32_t place = (uint32_t)((hash + probe) % CAPACITY);
        if (table[place].columns == 0)
            table[place] = *cluster;
        if (strcmp(table[place].bytes, cluster->bytes) == 0)
            return CLUSTERS_FIRST_LETTER + place * SPACING;
    }
    return 0;
}

const struct text_cluster *clusters_find(uint32_t letter)
{
    return &table[(letter - CLUSTERS_FIRST_LETTER) / SPACING];
}

#include "stage/stage.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static uLong hash_number(uLong hash, int number)
{
    const Bytef bytes[] = {(Bytef)number, (Bytef)(number >> 8), (Bytef)(number >> 16)};
    return crc32(hash, bytes, sizeof bytes);
}

uint32_t stage_hash(const struct stage *stage)
{
    const struct grid *grid = &stage->grid;
    uLong hash =
        crc32(hash_number(0, grid->height), grid->cells, (uInt)(grid->right * grid->height));
    for (int i = 0; i < stage->marker_count; i++) {
        struct box box = stage->markers[i].box;
        const int numbers[] = {(int)legend[stage->markers[i].paint].rgb, box.x, box.y, box.width,
                               box.height};
        for (int j = 0; j < COUNT_OF(numbers); j++)
            hash = hash_number(hash, numbers[j]);
    }
    return (uint32_t)hash;
}

void stage_seal(struct stage *stage)
{
    grid_settle(&stage->grid, 0, stage->grid.right);
    stage->hash = stage_hash(stage);
}

bool stage_equal(const struct stage *a, const struct stage *b)
{
    bool is_equal =
        a->grid.right == b->grid.right && a->grid.height == b->grid.height &&
        a->marker_count == b->marker_count &&
        memcmp(a->grid.cells, b->grid.cells, (size_t)a->grid.right * (size_t)a->grid.height) == 0;
    for (int i = 0; is_equal && i < a->marker_count; i++)
        is_equal = a->markers[i].paint == b->markers[i].paint &&
                   memcmp(&a->markers[i].box, &b->markers[i].box, sizeof(struct box)) == 0;
    return is_equal;
}

void stage_free(struct stage *stage)
{
    grid_free(&stage->grid);
    free(stage->markers);
    free(stage->scenery);
    notes_free(&stage->notes);
    *stage = (struct stage){0};
}

struct stage *stage_keep(struct stage stage)
{
    struct stage *kept = memory_zeroed(1, sizeof *kept);
    *kept = stage;
    return kept;
}

void stage_delete(struct stage *stage)
{
    if (stage)
        stage_free(stage);
    free(stage);
}

const struct marker *stage_marker(const struct stage *stage, enum paint paint)
{
    const struct marker *largest = NULL;
    for (int i = 0; i < stage->marker_count; i++) {
        const struct marker *marker = &stage->markers[i];
        if (marker->paint == paint && (!largest || marker->box.width * marker->box.height >
                                                       largest->box.width * largest->box.height))
            largest = marker;
    }
    return largest;
}

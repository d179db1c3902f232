#include "stage/stage.h"

#include "base/memory.h"

#include <stdlib.h>
#include <zlib.h>

static uLong hash_number(uLong hash, int number)
{
    const Bytef bytes[] = {(Bytef)number, (Bytef)(number >> 8), (Bytef)(number >> 16)};
    return crc32(hash, bytes, sizeof bytes);
}

static uint32_t hash_stage(const struct stage *stage)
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
    stage->hash = hash_stage(stage);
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

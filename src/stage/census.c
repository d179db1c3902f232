#include "stage/census.h"

#include "base/colour.h"
#include "base/memory.h"

#include <stdlib.h>

enum { BIN_COUNT = 1 << 15 }; /* five bits a channel */

static struct bin *bin_for(struct census *census, uint32_t rgb)
{
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (colour_is_within(rgb, legend[paint].rgb, legend_tolerance((enum paint)paint)))
            return &census->known[paint];
    return &census->others[(rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F)];
}

int census_commonest_first(const void *a, const void *b)
{
    const struct bin *first = a;
    const struct bin *second = b;
    if (first->pixels != second->pixels)
        return second->pixels - first->pixels;
    return (int)first->rgb - (int)second->rgb;
}

static void count_row(struct census *census, const struct image *image, int y)
{
    const uint32_t *row = image_row(image, y);
    for (int x = 0, end = 0; x < image->width; x = end) {
        while (end < image->width && row[end] == row[x])
            end++;
        if (image_is_clear(row[x])) {
            census->clear_pixels += end - x;
            continue;
        }
        struct bin *bin = bin_for(census, row[x]);
        if (end - x > bin->longest_run_px)
            *bin = (struct bin){row[x], bin->pixels, end - x, {x, y}, bin->box};
        bin->pixels += end - x;
        bin->box = box_join(bin->box, (struct box){x, y, end - x, 1});
    }
}

struct census census_take(const struct image *image)
{
    struct census census = {.others = memory_zeroed(BIN_COUNT, sizeof(struct bin)),
                            .pixels = image->width * image->height};
    for (int y = 0; y < image->height; y++)
        count_row(&census, image, y);
    for (int i = 0; i < BIN_COUNT; i++)
        if (census.others[i].pixels > 0)
            census.others[census.other_count++] = census.others[i];
    qsort(census.others, (size_t)census.other_count, sizeof(struct bin), census_commonest_first);
    return census;
}

void census_free(struct census *census)
{
    free(census->others);
    *census = (struct census){0};
}

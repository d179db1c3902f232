#include "stage/paints.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct paints paints_by_colour(const struct image *image, const struct shades *shades)
{
    int count = image->width * image->height;
    struct paints paints = {image, shades, memory_resize(NULL, (size_t)count, 1)};
    for (int at = 0, end = 0; at < count; at = end) {
        while (end < count && image->pixels[end] == image->pixels[at])
            end++;
        memset(paints.cells + at, (int)shades_paint(shades, image->pixels[at]), (size_t)(end - at));
    }
    return paints;
}

void paints_free(struct paints *paints)
{
    free(paints->cells);
    *paints = (struct paints){0};
}

struct paints paints_copy(const struct paints *paints)
{
    struct paints copy = *paints;
    copy.cells =
        memory_copy(paints->cells, (size_t)paints->image->width, (size_t)paints->image->height);
    return copy;
}

struct blob_walk paints_walk(const struct paints *paints, enum paint paint)
{
    struct blob_walk walk = {
        .plane = {paints->cells, paints->image->width, paints->image->height, false}};
    walk.groups[paint] = (uint8_t)(paint + 1);
    return walk;
}

struct blob_walk paints_walk_markers(const struct paints *paints)
{
    struct blob_walk walk = paints_walk(paints, PAINT_START);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        walk.groups[paint] = (uint8_t)(legend[paint].is_marker ? paint + 1 : 0);
    return walk;
}

void paints_fill(struct paints *paints, const struct blob *blob, enum paint paint)
{
    for (int i = 0; i < blob->count; i++)
        paints_row(paints, blob->points[i].y)[blob->points[i].x] = (uint8_t)paint;
}

bool paints_are_near(const struct paints *paints, struct point at, int reach_px, enum paint except)
{
    for (int y = at.y - reach_px; y <= at.y + reach_px; y++)
        for (int x = at.x - reach_px; x <= at.x + reach_px; x++)
            if (paints_at(paints, x, y) < PAINT_COUNT && paints_at(paints, x, y) != except)
                return true;
    return false;
}

#include "stage/blob.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int index_of(const struct plane *plane, struct point at)
{
    return plane->is_by_columns ? at.x * plane->height + at.y : at.y * plane->width + at.x;
}

static void visit(struct blob_walk *walk, struct point at, uint8_t group)
{
    const struct plane *plane = &walk->plane;
    struct blob *blob = &walk->blob;
    if (!box_holds((struct box){0, 0, plane->width, plane->height}, at.x, at.y))
        return;
    int index = index_of(plane, at);
    if (walk->groups[plane->cells[index]] != group || walk->seen[index])
        return;
    walk->seen[index] = true;
    blob->points = memory_reserve(blob->points, &blob->capacity, blob->count + 1, sizeof at);
    blob->points[blob->count++] = at;
    blob->box = box_join(blob->box, (struct box){at.x, at.y, 1, 1});
}

static void flood(struct blob_walk *walk, struct point from, uint8_t group)
{
    struct blob *blob = &walk->blob;
    int first = 0;
    blob->count = blob->box.width = 0;
    visit(walk, from, group);
    for (int done = 0; done < blob->count; done++) {
        struct point at = blob->points[done];
        struct point least = blob->points[first];
        first = at.x < least.x || (at.x == least.x && at.y < least.y) ? done : first;
        for (int i = 0; i < 9; i++)
            visit(walk, (struct point){at.x + i % 3 - 1, at.y + i / 3 - 1}, group);
    }
    blob->points[0] = blob->points[first];
    blob->points[first] = from;
}

/* Most of a plane is long stretches that are in no blob. */
static int skip_stretch(const uint8_t *cells, int at, int end)
{
    const uint64_t eight = 0x0101010101010101U * cells[at];
    while (at + 8 < end && memcmp(cells + at + 1, &eight, sizeof eight) == 0)
        at += 8;
    return at;
}

bool blob_next(struct blob_walk *walk)
{
    const struct plane *plane = &walk->plane;
    int end = plane->width * plane->height;
    walk->seen = walk->seen ? walk->seen : memory_zeroed((size_t)end, 1);
    for (int at = walk->next; at < end; at++) {
        uint8_t group = walk->groups[plane->cells[at]];
        if (group == 0) {
            at = skip_stretch(plane->cells, at, end);
        } else if (!walk->seen[at]) {
            walk->next = at;
            walk->blob.cell = plane->cells[at];
            flood(walk,
                  plane->is_by_columns ? (struct point){at / plane->height, at % plane->height}
                                       : (struct point){at % plane->width, at / plane->width},
                  group);
            return true;
        }
    }
    blob_stop(walk);
    return false;
}

void blob_stop(struct blob_walk *walk)
{
    free(walk->seen);
    free(walk->blob.points);
    *walk = (struct blob_walk){0};
}

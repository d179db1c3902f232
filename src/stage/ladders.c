#include "stage/ladders.h"

#include "base/memory.h"
#include "stage/blob.h"

#include <stdlib.h>

enum { MOST_GAP_PX = 2, SLOPE_PX = 1, WIDEST_PX = 40, LEAST_HEIGHT_PX = 3 };
enum side { LEFT_SIDE = 1, RIGHT_SIDE = 2, BOTH_SIDES = LEFT_SIDE | RIGHT_SIDE };

static struct blob_walk walk_ladders(const struct grid *grid)
{
    return (struct blob_walk){.plane = blob_plane_of(grid), .groups[MATERIAL_LADDER] = 1};
}

static bool is_ladder(const struct blob *blob)
{
    return blob->box.width <= WIDEST_PX && blob->box.height >= LEAST_HEIGHT_PX;
}

static int side_of(struct box box, int x)
{
    int offset = 2 * (x - box.x) + 1 - box.width;
    return (offset <= 0 ? LEFT_SIDE : 0) | (offset >= 0 ? RIGHT_SIDE : 0);
}

static int sides_in_row(const struct grid *grid, struct box box, int y)
{
    int sides = 0;
    for (int x = box.x; x < box.x + box.width; x++)
        sides |= grid_at(grid, x, y) != MATERIAL_EMPTY ? side_of(box, x) : 0;
    return sides;
}

/* Whether the hero, who needs both rails, can pass at its top (-1) or its foot (+1). On a slope it
 * stands on the higher side, so there the lower rail may end short. */
static bool is_joined(const struct grid *grid, const struct blob *blob, int direction)
{
    int sides = 0;
    for (const struct point *at = blob->points; at < blob->points + blob->count; at++)
        if (grid_is_solid(grid, at->x, at->y + direction))
            sides |=
                direction < 0 ? side_of(blob->box, at->x) : sides_in_row(grid, blob->box, at->y);
    return sides == BOTH_SIDES;
}

/* The next rows from *top on that lack a rail, between rows that have both: up to *end. */
static bool find_notch(const struct grid *grid, struct box box, int *top, int *end)
{
    int last = box.y + box.height;
    while (*top < last && (sides_in_row(grid, box, *top) == BOTH_SIDES ||
                           sides_in_row(grid, box, *top - 1) != BOTH_SIDES))
        ++*top;
    for (*end = *top; *end < last && sides_in_row(grid, box, *end) != BOTH_SIDES;)
        ++*end;
    return *end < last;
}

struct ladders ladders_find(const struct grid *grid)
{
    struct ladders ladders = {0};
    for (struct blob_walk walk = walk_ladders(grid); blob_next(&walk);) {
        const struct blob *blob = &walk.blob;
        if (!is_ladder(blob))
            continue;
        ladders.items = memory_reserve(ladders.items, &ladders.capacity, ladders.count + 1,
                                       sizeof *ladders.items);
        ladders.items[ladders.count++] =
            (struct ladder){blob->box, is_joined(grid, blob, -1), is_joined(grid, blob, 1),
                            find_notch(grid, blob->box, &(int){blob->box.y + 1}, &(int){0})};
    }
    return ladders;
}

static bool is_rail(const struct grid *grid, struct point end, int direction)
{
    return grid_at(grid, end.x, end.y - direction) == MATERIAL_LADDER;
}

/* The empty pixels between one at the ladder's end and a girder; or more than any gap. */
static int gap_from(const struct grid *grid, struct box box, struct point at, int direction)
{
    int end_y = direction < 0 ? box.y : box.y + box.height - 1;
    int gap_px = 0;
    while (gap_px <= MOST_GAP_PX + SLOPE_PX &&
           grid_at(grid, at.x, at.y + direction * (gap_px + 1)) == MATERIAL_EMPTY)
        gap_px++;
    bool meets = abs(at.y - end_y) + gap_px <= MOST_GAP_PX + SLOPE_PX &&
                 (at.y == end_y || is_rail(grid, at, direction)) &&
                 grid_is_solid(grid, at.x, at.y + direction * (gap_px + 1));
    return meets ? gap_px : MOST_GAP_PX + SLOPE_PX + 1;
}

static void close_end(struct grid *grid, const struct blob *blob, int direction)
{
    int least_px = MOST_GAP_PX + 1;
    for (int i = 0; i < blob->count; i++)
        least_px = min_int(least_px, gap_from(grid, blob->box, blob->points[i], direction));
    if (least_px > MOST_GAP_PX || is_joined(grid, blob, direction))
        return;
    for (const struct point *at = blob->points; at < blob->points + blob->count; at++)
        for (int px = gap_from(grid, blob->box, *at, direction);
             px > 0 && px <= MOST_GAP_PX + SLOPE_PX; px--)
            grid_set(grid, at->x, at->y + direction * px, MATERIAL_LADDER);
}

static bool has_rail_between(enum material above, enum material below)
{
    return above != MATERIAL_EMPTY && below != MATERIAL_EMPTY &&
           (above == MATERIAL_LADDER || below == MATERIAL_LADDER);
}

static void close_notches(struct grid *grid, struct box box)
{
    for (int top = box.y + 1, end = 0; find_notch(grid, box, &top, &end); top = end)
        for (int y = top; y < end && end - top <= MOST_GAP_PX; y++)
            for (int x = box.x; x < box.x + box.width; x++)
                if (grid_at(grid, x, y) == MATERIAL_EMPTY &&
                    has_rail_between(grid_at(grid, x, top - 1), grid_at(grid, x, end)))
                    grid_set(grid, x, y, MATERIAL_LADDER);
}

void ladders_mend(struct grid *grid)
{
    for (struct blob_walk walk = walk_ladders(grid); blob_next(&walk);) {
        if (!is_ladder(&walk.blob))
            continue;
        close_notches(grid, walk.blob.box);
        close_end(grid, &walk.blob, -1);
        close_end(grid, &walk.blob, 1);
    }
}

#include "stage/mend.h"

#include "grid/probe.h"
#include "stage/ladders.h"

#include <stdlib.h>

enum {
    HOLLOW_PX = PROBE_BODY_PX - 1, /* a gap too low for a body is the inside of a girder */
    WIDEST_LADDER_PX = 2 * PROBE_LADDER_REACH_PX,
    SPECK_PX = 2,
    COURSE_SPECK_PX = 4,
    NOTCH_PX = 3,
};

static bool is_girder(const struct grid *grid, int x, int y)
{
    return grid_at(grid, x, y) == MATERIAL_GIRDER;
}

/* Whether the square with this corner has no solid pixel around it. */
static bool is_isolated(const struct grid *grid, int left, int top, int size_px)
{
    for (int i = -1; i <= size_px; i++)
        if (grid_is_solid(grid, left + i, top - 1) ||
            grid_is_solid(grid, left + i, top + size_px) ||
            grid_is_solid(grid, left - 1, top + i) || grid_is_solid(grid, left + size_px, top + i))
            return false;
    return true;
}

static void drop_if_speck(struct grid *grid, int x, int y, int size_px)
{
    for (int corner = 0; corner < size_px * size_px; corner++)
        if (is_isolated(grid, x - corner % size_px, y - corner / size_px, size_px))
            grid_set(grid, x, y, MATERIAL_EMPTY);
}

static void drop_specks(struct grid *grid, int size_px)
{
    for (int x = 0; x < grid->right; x++)
        for (int y = 0, end = 0; y < grid->height; y = end) {
            end = grid_run_end(grid, x, y, grid->height, grid_at(grid, x, y));
            for (int row = y; row < end && end - y <= size_px && grid_is_solid(grid, x, row); row++)
                drop_if_speck(grid, x, row, size_px);
        }
}

/* Girder, rail, anything, rail, girder in one row is a ladder painted over a girder. */
static void bridge_ladder(struct grid *grid, int x, int y)
{
    if (grid_at(grid, x + 1, y) != MATERIAL_LADDER)
        return;
    int end = x + 1;
    while (end <= x + WIDEST_LADDER_PX && !is_girder(grid, end, y))
        end++;
    if (is_girder(grid, end, y) && grid_at(grid, end - 1, y) == MATERIAL_LADDER)
        while (--end > x)
            grid_set(grid, end, y, MATERIAL_GIRDER);
}

static void fill_hollow(struct grid *grid, int x, int y)
{
    int end = y + 1;
    while (end <= y + HOLLOW_PX && !grid_is_solid(grid, x, end))
        end++;
    if (is_girder(grid, x, end))
        while (--end > y)
            grid_set(grid, x, end, MATERIAL_GIRDER);
}

static void continue_ladder(struct grid *grid, int x, int y)
{
    if (grid_at(grid, x, y + 1) == MATERIAL_LADDER)
        for (; grid_is_solid(grid, x, y) && grid_at(grid, x, y) != MATERIAL_RIVET; y--)
            grid_set(grid, x, y, MATERIAL_LADDER_TOP);
}

static void for_each_solid_pixel(struct grid *grid, void (*mend)(struct grid *, int, int))
{
    for (int x = 0; x < grid->right; x++)
        for (int y = 0; (y = grid_run_end(grid, x, y, grid->height, MATERIAL_EMPTY)) < grid->height;
             y++)
            if (grid_is_solid(grid, x, y))
                mend(grid, x, y);
}

void mend_under_marker(struct grid *grid, struct box marker)
{
    for (int y = marker.y; y < marker.y + marker.height; y++) {
        enum material floor = grid_at(grid, marker.x - 1, y);
        if (!grid_is_solid(grid, marker.x - 1, y) ||
            grid_at(grid, marker.x + marker.width, y) != floor)
            continue;
        for (int x = marker.x; x < marker.x + marker.width; x++)
            grid_set(grid, x, y, floor);
    }
}

/* Whether a girder's top dips, or rises, for a few pixels from here and then goes on as before. */
static bool is_notch(const struct grid *grid, int x, int y)
{
    bool is_bump = is_girder(grid, x, y);
    int end = x;
    while (end < x + NOTCH_PX && is_girder(grid, end, y) == is_bump && is_girder(grid, end, y + 1))
        end++;
    return end > x && is_girder(grid, x - 1, y) != is_bump && is_girder(grid, end, y) != is_bump &&
           is_girder(grid, x - 1, y + 1) && is_girder(grid, end, y + 1);
}

static struct fit measure_fit(const struct grid *grid)
{
    struct fit fit = {0};
    struct ladders ladders = ladders_find(grid);
    for (int i = 0; i < ladders.count; i++)
        ++*(ladder_is_whole(&ladders.items[i]) ? &fit.whole_ladders : &fit.loose_ladders);
    free(ladders.items);
    for (int x = 0; x < grid->right; x++)
        for (int y = 0; y < grid->height;
             y = grid_run_end(grid, x, y, grid->height, grid_at(grid, x, y)))
            if (is_girder(grid, x, y))
                fit.notches += is_notch(grid, x, y) || is_notch(grid, x, y - 1);
    return fit;
}

struct fit mend_girders(struct grid *grid)
{
    drop_specks(grid, SPECK_PX);
    for_each_solid_pixel(grid, bridge_ladder);
    for_each_solid_pixel(grid, fill_hollow);
    struct fit fit = measure_fit(grid);
    ladders_mend(grid);
    for_each_solid_pixel(grid, continue_ladder);
    return fit;
}

void mend_course(struct grid *grid)
{
    drop_specks(grid, COURSE_SPECK_PX);
}

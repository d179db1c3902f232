#include "stage/mend.h"

#include "grid/probe.h"

enum {
    HOLLOW_PX = PROBE_BODY_PX - 1, /* a gap too low for a body is the inside of a girder */
    WIDEST_LADDER_PX = 2 * PROBE_LADDER_REACH_PX,
    SPECK_PX = 2,
};

static bool is_girder(const struct grid *grid, int x, int y)
{
    return grid_at(grid, x, y) == MATERIAL_GIRDER;
}

/* Whether the square of SPECK_PX with this corner has no solid pixel around it. */
static bool is_isolated(const struct grid *grid, int left, int top)
{
    for (int i = -1; i <= SPECK_PX; i++)
        if (grid_is_solid(grid, left + i, top - 1) ||
            grid_is_solid(grid, left + i, top + SPECK_PX) ||
            grid_is_solid(grid, left - 1, top + i) || grid_is_solid(grid, left + SPECK_PX, top + i))
            return false;
    return true;
}

static void drop_speck(struct grid *grid, int x, int y)
{
    if (grid_is_solid(grid, x - SPECK_PX, y) && grid_is_solid(grid, x - 1, y))
        return;
    for (int corner = 0; corner < SPECK_PX * SPECK_PX; corner++)
        if (is_isolated(grid, x - corner % SPECK_PX, y - corner / SPECK_PX))
            grid_set(grid, x, y, MATERIAL_EMPTY);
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

void mend_girders(struct grid *grid)
{
    for_each_solid_pixel(grid, drop_speck);
    for_each_solid_pixel(grid, bridge_ladder);
    for_each_solid_pixel(grid, fill_hollow);
    for_each_solid_pixel(grid, continue_ladder);
}

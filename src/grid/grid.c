#include "grid/grid.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct grid grid_make(int width, int height)
{
    return (struct grid){
        .right = width,
        .height = height,
        .column_mask = UINT32_MAX,
        .cells = memory_zeroed((size_t)width, (size_t)height),
        .tops = memory_zeroed((size_t)width, sizeof(int32_t)),
    };
}

struct grid grid_make_ring(int width, int height, int left)
{
    struct grid grid = grid_make(width, height);
    grid.left = grid.right = left;
    grid.column_mask = (uint32_t)width - 1;
    return grid;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    free(grid->tops);
    *grid = (struct grid){0};
}

uint8_t *grid_add_column(struct grid *grid)
{
    grid->tops[(uint32_t)grid->right & grid->column_mask] = 0;
    uint8_t *column = grid_column(grid, grid->right++);
    grid->left = max_int(grid->left, grid->right - 1 - (int)grid->column_mask);
    return memset(column, MATERIAL_EMPTY, (size_t)grid->height);
}

void grid_settle(struct grid *grid, int left, int right)
{
    for (int x = left; x < right; x++)
        grid->tops[(uint32_t)x & grid->column_mask] =
            grid_scan(grid, x, 0, grid->height, MATERIAL_EMPTY);
}

int grid_scan(const struct grid *grid, int x, int y, int limit, enum material material)
{
    const uint8_t *column = grid_column(grid, x);
    int end = min_int(limit, grid->height);
    const uint64_t eight = 0x0101010101010101U * material;
    while (y + 8 <= end && memcmp(column + y, &eight, sizeof eight) == 0)
        y += 8;
    while (y < end && column[y] == material)
        y++;
    return material == MATERIAL_EMPTY && y >= end ? limit : min_int(y, limit);
}

/* The grid of materials: the only truth about the ground. Everything outside it is empty. */
#ifndef TUMBLEDOWN_GRID_GRID_H
#define TUMBLEDOWN_GRID_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Replays store these numbers, so each keeps its own. */
enum material {
    MATERIAL_EMPTY = 0,
    MATERIAL_LADDER = 1,
    MATERIAL_SHAFT_UP = 2, /* solid only where a lift is passing */
    MATERIAL_SHAFT_DOWN = 3,
    /* Those from here on are solid. */
    MATERIAL_GIRDER = 16,
    MATERIAL_LADDER_TOP = 17, /* girder that a ladder passes through */
    MATERIAL_GROUND = 18,
    MATERIAL_ROCK = 19,
    MATERIAL_BELT_RIGHT = 20,
    MATERIAL_BELT_LEFT = 21,
    MATERIAL_RIVET = 22, /* until it is pulled */
};

/* Stored by columns, so that endless ground can be a ring of them. */
struct grid {
    int left, right; /* the columns held now; `right` is one past the last */
    int height;
    uint32_t column_mask;
    uint8_t *cells;
    int32_t *tops; /* each column's first row that is not empty, or an earlier one */
};

struct grid grid_make(int width, int height);
/* A ring that holds no columns yet. `width` is a power of two. */
struct grid grid_make_ring(int width, int height, int left);
void grid_free(struct grid *grid);
/* Appends an empty column to a ring, in place of the oldest if it is full. */
uint8_t *grid_add_column(struct grid *grid);
/* Lets probes skip the sky over columns that will not change again. */
void grid_settle(struct grid *grid, int left, int right);
/* For grid_run_end(), from a pixel that the grid holds. */
int grid_scan(const struct grid *grid, int x, int y, int limit, enum material material);

static inline uint8_t *grid_column(const struct grid *grid, int x)
{
    return grid->cells + (size_t)((uint32_t)x & grid->column_mask) * (size_t)grid->height;
}

static inline bool grid_holds(const struct grid *grid, int x, int y)
{
    return x >= grid->left && x < grid->right && y >= 0 && y < grid->height;
}

static inline enum material grid_at(const struct grid *grid, int x, int y)
{
    return grid_holds(grid, x, y) ? (enum material)grid_column(grid, x)[y] : MATERIAL_EMPTY;
}

/* No row above this holds anything. It reads no cell, and so spares the cache. */
static inline int grid_sky_end(const struct grid *grid, int x)
{
    return x >= grid->left && x < grid->right ? grid->tops[(uint32_t)x & grid->column_mask]
                                              : grid->height;
}

/* The first row from `y` on, and before `limit`, whose material is not `material`; or `limit`. */
static inline int grid_run_end(const struct grid *grid, int x, int y, int limit,
                               enum material material)
{
    if (material != MATERIAL_EMPTY)
        return grid_holds(grid, x, y) ? grid_scan(grid, x, y, limit, material)
               : y < limit            ? y
                                      : limit;
    if (x < grid->left || x >= grid->right)
        return limit;
    int top = grid->tops[(uint32_t)x & grid->column_mask];
    y = y > top ? y : top;
    if (y >= limit || y >= grid->height)
        return limit;
    return grid_column(grid, x)[y] != MATERIAL_EMPTY ? y : grid_scan(grid, x, y, limit, material);
}

static inline void grid_set(struct grid *grid, int x, int y, enum material material)
{
    grid_column(grid, x)[y] = (uint8_t)material;
}

static inline bool grid_is_solid(const struct grid *grid, int x, int y)
{
    return grid_at(grid, x, y) >= MATERIAL_GIRDER;
}

static inline bool grid_is_ladder(const struct grid *grid, int x, int y)
{
    enum material material = grid_at(grid, x, y);
    return material == MATERIAL_LADDER || material == MATERIAL_LADDER_TOP;
}

#endif

#include "grid/mountain.h"

#include <string.h>

struct grid mountain_make_ring(int left)
{
    return grid_make_ring(MOUNTAIN_RING_WIDTH_PX, MOUNTAIN_RING_HEIGHT_PX, left);
}

int mountain_end_x(const struct mountain *mountain)
{
    return mountain->knots[MOUNTAIN_SLOPES].x;
}

int mountain_surface_y(const struct mountain *mountain, int x)
{
    if (x < mountain->knots[0].x)
        return mountain->knots[0].y;
    for (int i = 0; i < MOUNTAIN_SLOPES; i++) {
        struct point from = mountain->knots[i];
        struct point to = mountain->knots[i + 1];
        if (x < to.x)
            return from.y +
                   round_int((to.y - from.y) * cosine_ease((double)(x - from.x) / (to.x - from.x)));
    }
    return mountain->knots[MOUNTAIN_SLOPES].y;
}

static void fill_column(uint8_t *column, int top, int bottom, enum material material)
{
    top = clamp_int(top, 0, MOUNTAIN_RING_HEIGHT_PX);
    bottom = clamp_int(bottom, top, MOUNTAIN_RING_HEIGHT_PX);
    memset(column + top, (int)material, (size_t)(bottom - top));
}

bool mountain_stamp(const struct mountain *mountain, struct grid *ring, int right)
{
    while (ring->right < min_int(right, mountain_end_x(mountain))) {
        int x = ring->right;
        uint8_t *column = grid_add_column(ring);
        fill_column(column, mountain_surface_y(mountain, x), ring->height, MATERIAL_GROUND);
        for (int i = 0; i < mountain->rock_count; i++) {
            struct rock rock = mountain->rocks[i];
            double across = x + 0.5 - rock.centre.x;
            if (fabs(across) >= rock.radius_px)
                continue;
            int half = round_int(sqrt(rock.radius_px * rock.radius_px - across * across));
            fill_column(column, rock.centre.y - half, rock.centre.y + half, MATERIAL_ROCK);
        }
        grid_settle(ring, x, x + 1);
    }
    return ring->right >= right;
}

#include "hills/terrain.h"

#include "game/lands.h"

enum {
    LOWEST_Y = MOUNTAIN_BASE_Y + 100,
    SMALLEST_ROCK_PX = 20,
    LARGEST_ROCK_PX = 30,
};

static void add_rock(struct mountain *mountain, struct random *random, int slope)
{
    int radius_px = random_between(random, SMALLEST_ROCK_PX, LARGEST_ROCK_PX);
    int x = random_between(random, mountain->knots[slope].x + radius_px,
                           mountain->knots[slope + 1].x - radius_px);
    int sunk_px = random_between(random, 0, radius_px / 2);
    mountain->rocks[mountain->rock_count++] =
        (struct rock){{x, mountain_surface_y(mountain, x) + sunk_px}, radius_px};
}

static void add_slopes(struct mountain *mountain, struct random *random, int first_slope)
{
    for (int slope = first_slope; slope < MOUNTAIN_SLOPES; slope++) {
        int number = land_number_at(mountain->knots[slope].x);
        const struct land *land = land_numbered(number);
        int length_px = random_between(random, land->shortest_slope_px, land->longest_slope_px);
        int height_px = random_between(random, 0, land_amplitude_px(number));
        mountain->knots[slope + 1] =
            (struct point){mountain->knots[slope].x + length_px, LOWEST_Y - height_px};
        if (random_between(random, 1, 100000) <= length_px * land->rocks_per_100000_px)
            add_rock(mountain, random, slope);
    }
}

struct mountain terrain_first(struct random *random, int start_x)
{
    struct mountain mountain = {
        .knots = {{start_x, MOUNTAIN_BASE_Y}, {start_x + TERRAIN_FLAT_PX, MOUNTAIN_BASE_Y}}};
    add_slopes(&mountain, random, 1);
    return mountain;
}

struct mountain terrain_next(struct random *random, const struct mountain *previous)
{
    struct mountain mountain = {.knots = {previous->knots[MOUNTAIN_SLOPES]}};
    add_slopes(&mountain, random, 0);
    return mountain;
}

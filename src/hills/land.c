#include "hills/land.h"

enum { HIGHER_EACH_ROUND_PX = 12, HIGHEST_PX = 180 };

/* In the order of the themes that draw them. */
static const struct land lands[LAND_COUNT] = {
    {{1.5, 1.0}, 100, 150, 350, 80},   /* meadow */
    {{1.1, 1.0}, 125, 230, 420, 30},   /* dunes: long and soft */
    {{1.5, 1.0}, 110, 160, 330, 100},  /* pines: rocky */
    {{0.7, 1.0}, 110, 290, 480, 25},   /* snow: little grip */
    {{1.6, 0.55}, 130, 220, 420, 60},  /* moon: little weight */
    {{1.5, 1.15}, 150, 190, 380, 100}, /* volcano: steep and heavy */
};

int land_number_at(int x)
{
    return max_int(x - LAND_START_X, 0) / LAND_LENGTH_PX;
}

struct land land_numbered(int number)
{
    struct land land = lands[number % LAND_COUNT];
    land.amplitude_px =
        min_int(land.amplitude_px + number / LAND_COUNT * HIGHER_EACH_ROUND_PX, HIGHEST_PX);
    return land;
}

#include "game/lands.h"

#include "base/maths.h"
#include "base/memory.h"

enum { HIGHER_EACH_ROUND_PX = 12, HIGHEST_PX = 180 };

/* A row's first line has its name, grip and gravity; its hills' height, shortest and longest slope
 * and rocks; its ridge and its sky. Then come the shades of sky, cloud, ridge; grass, topsoil,
 * subsoil; seam, bedrock, pebble; rock, its light, and tyres. */
/* clang-format off */
const struct land lands[] = {
    {"meadow", {1.5, 1.0}, 100, 150, 350, 80, RIDGE_ROLLING, SKY_CLOUDS,
     {{80, 14, 6, 0x75D5E3}, {231, 15, 7, 0}, {116, 14, 6, 0x93DCD5},
      {70, 10, 2, 0x6B9B1E}, {28, 2, 2, 0x3D6728}, {22, 2, 2, 0x244016},
      {235, 0, 0, 0x2D2C2C}, {237, 8, 0, 0x3A3232}, {95, 0, 3, 0},
      {242, 8, 7, 0x6B6B6B}, {247, 7, 7, 0}, {16, 0, 0, 0}}},
    {"dunes", {1.1, 1.0}, 125, 230, 420, 30, RIDGE_MESAS, SKY_CLOUDS,
     {{153, 14, 6, 0}, {230, 15, 7, 0}, {146, 7, 6, 0},
      {221, 11, 3, 0}, {179, 3, 3, 0}, {173, 3, 3, 0},
      {94, 0, 0, 0}, {131, 1, 1, 0}, {180, 3, 3, 0},
      {95, 8, 0, 0}, {138, 7, 7, 0}, {16, 0, 0, 0}}},
    {"pines", {1.5, 1.0}, 110, 160, 330, 100, RIDGE_PINES, SKY_CLOUDS,
     {{217, 7, 7, 0}, {224, 15, 7, 0}, {139, 7, 7, 0},
      {35, 10, 2, 0}, {29, 2, 2, 0}, {23, 6, 2, 0},
      {233, 0, 0, 0}, {235, 0, 0, 0}, {59, 8, 2, 0},
      {240, 8, 4, 0}, {250, 15, 4, 0}, {16, 0, 0, 0}}},
    {"snow", {0.7, 1.0}, 110, 290, 480, 25, RIDGE_PEAKS, SKY_SPECKS,
     {{68, 12, 4, 0}, {255, 15, 7, 0}, {110, 12, 4, 0},
      {231, 15, 7, 0}, {195, 7, 7, 0}, {152, 14, 6, 0},
      {24, 4, 4, 0}, {31, 6, 6, 0}, {117, 15, 7, 0},
      {60, 8, 0, 0}, {189, 7, 7, 0}, {16, 0, 0, 0}}},
    {"moon", {1.6, 0.55}, 130, 220, 420, 60, RIDGE_ROLLING, SKY_SPECKS,
     {{16, 0, 0, 0}, {252, 15, 7, 0}, {234, 0, 0, 0},
      {253, 15, 7, 0}, {248, 7, 7, 0}, {244, 7, 7, 0},
      {236, 0, 0, 0}, {239, 8, 4, 0}, {245, 7, 7, 0},
      {103, 5, 5, 0}, {146, 13, 5, 0}, {75, 12, 6, 0}}},
    {"volcano", {1.5, 1.15}, 150, 190, 380, 100, RIDGE_PEAKS, SKY_SPECKS,
     {{53, 0, 0, 0}, {209, 9, 1, 0}, {54, 0, 0, 0},
      {246, 7, 7, 0}, {238, 8, 5, 0}, {234, 8, 5, 0},
      {202, 11, 3, 0}, {52, 1, 1, 0}, {166, 9, 3, 0},
      {233, 5, 4, 0}, {208, 11, 3, 0}, {16, 12, 6, 0}}},
};
/* clang-format on */

const int land_count = COUNT_OF(lands);
_Static_assert(COUNT_OF(lands) <= LANDS_MOST, "each land needs inks of its own");

int land_number_at(int x)
{
    return max_int(x - LAND_START_X, 0) / LAND_LENGTH_PX;
}

const struct land *land_numbered(int number)
{
    return &lands[floor_modulo(number, land_count)];
}

int land_amplitude_px(int number)
{
    return min_int(land_numbered(number)->amplitude_px + number / land_count * HIGHER_EACH_ROUND_PX,
                   HIGHEST_PX);
}

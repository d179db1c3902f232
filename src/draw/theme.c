#include "draw/theme.h"

/* clang-format off */
#define DARK(index) {index, 0, 0, 0} /* wallpaper, which few colours leave out */

const struct girders_theme girders_themes[GIRDERS_THEME_COUNT] = {
    /*                   girder                  truss          ladder                 night      far        glint */
    {WALLPAPER_SKYLINE, {{198, 13, 5, 0xEC3194}, {89, 5, 0, 0}, {51, 14, 6, 0x13F3FF}, DARK(16),  DARK(233), DARK(236)}},
    {WALLPAPER_BRICKS,  {{137, 3, 3, 0},  {94, 1, 0, 0},  {157, 10, 2, 0}, DARK(233), DARK(16),  DARK(235)}},
    {WALLPAPER_CRANES,  {{61, 12, 4, 0},  {17, 4, 0, 0},  {253, 15, 7, 0}, DARK(16),  DARK(234), DARK(237)}},
    {WALLPAPER_STARS,   {{99, 13, 5, 0},  {54, 5, 0, 0},  {123, 14, 6, 0}, DARK(16),  DARK(238), DARK(245)}},
    {WALLPAPER_HARBOUR, {{37, 6, 6, 0},   {23, 4, 0, 0},  {230, 15, 7, 0}, DARK(16),  DARK(17),  DARK(19)}},
    {WALLPAPER_PIPES,   {{71, 2, 2, 0},   {22, 0, 0, 0},  {187, 15, 7, 0}, DARK(16),  DARK(233), DARK(235)}},
    {WALLPAPER_GEARS,   {{168, 13, 5, 0}, {89, 5, 0, 0},  {152, 14, 6, 0}, DARK(232), DARK(234), DARK(236)}},
    {WALLPAPER_SKYLINE, {{246, 7, 7, 0},  {239, 8, 0, 0}, {84, 10, 2, 0},  DARK(16),  DARK(232), DARK(235)}},
    {WALLPAPER_HARBOUR, {{131, 1, 1, 0},  {52, 0, 0, 0},  {116, 14, 6, 0}, DARK(233), DARK(16),  DARK(23)}},
    {WALLPAPER_CRANES,  {{43, 14, 6, 0},  {29, 6, 0, 0},  {219, 13, 5, 0}, DARK(233), DARK(16),  DARK(53)}},
    {WALLPAPER_PIPES,   {{67, 12, 4, 0},  {24, 4, 0, 0},  {224, 15, 7, 0}, DARK(16),  DARK(233), DARK(52)}},
    {WALLPAPER_STARS,   {{163, 13, 5, 0}, {53, 5, 0, 0},  {195, 15, 7, 0}, DARK(17),  DARK(18),  DARK(61)}},
};

/* Each has: sky, cloud, ridge; grass, topsoil, subsoil; seam, bedrock, pebble; rock, its light, tyre. */
const struct hills_theme hills_themes[HILLS_THEME_COUNT] = {
    {"meadow", RIDGE_ROLLING, SKY_CLOUDS,
     {{80, 14, 6, 0x75D5E3}, {231, 15, 7, 0}, {116, 14, 6, 0x93DCD5},
      {70, 10, 2, 0x6B9B1E}, {28, 2, 2, 0x3D6728}, {22, 2, 2, 0x244016},
      {235, 0, 0, 0x2D2C2C}, {237, 8, 0, 0x3A3232}, {95, 0, 3, 0},
      {242, 8, 7, 0x6B6B6B}, {247, 7, 7, 0}, {16, 0, 0, 0}}},
    {"dunes", RIDGE_MESAS, SKY_CLOUDS,
     {{153, 14, 6, 0}, {230, 15, 7, 0}, {146, 7, 6, 0},
      {221, 11, 3, 0}, {179, 3, 3, 0}, {173, 3, 3, 0},
      {94, 0, 0, 0}, {131, 1, 1, 0}, {180, 3, 3, 0},
      {95, 8, 0, 0}, {138, 7, 7, 0}, {16, 0, 0, 0}}},
    {"pines", RIDGE_PINES, SKY_CLOUDS,
     {{217, 7, 7, 0}, {224, 15, 7, 0}, {139, 7, 7, 0},
      {35, 10, 2, 0}, {29, 2, 2, 0}, {23, 6, 2, 0},
      {233, 0, 0, 0}, {235, 0, 0, 0}, {59, 8, 2, 0},
      {240, 8, 4, 0}, {250, 15, 4, 0}, {16, 0, 0, 0}}},
    {"snow", RIDGE_PEAKS, SKY_SPECKS,
     {{68, 12, 4, 0}, {255, 15, 7, 0}, {110, 12, 4, 0},
      {231, 15, 7, 0}, {195, 7, 7, 0}, {152, 14, 6, 0},
      {24, 4, 4, 0}, {31, 6, 6, 0}, {117, 15, 7, 0},
      {60, 8, 0, 0}, {189, 7, 7, 0}, {16, 0, 0, 0}}},
    {"moon", RIDGE_ROLLING, SKY_SPECKS,
     {{16, 0, 0, 0}, {252, 15, 7, 0}, {234, 0, 0, 0},
      {253, 15, 7, 0}, {248, 7, 7, 0}, {244, 7, 7, 0},
      {236, 0, 0, 0}, {239, 8, 4, 0}, {245, 7, 7, 0},
      {103, 5, 5, 0}, {146, 13, 5, 0}, {75, 12, 6, 0}}},
    {"volcano", RIDGE_PEAKS, SKY_SPECKS,
     {{53, 0, 0, 0}, {209, 9, 1, 0}, {54, 0, 0, 0},
      {246, 7, 7, 0}, {238, 8, 5, 0}, {234, 8, 5, 0},
      {202, 11, 3, 0}, {52, 1, 1, 0}, {166, 9, 3, 0},
      {233, 5, 4, 0}, {208, 11, 3, 0}, {16, 12, 6, 0}}},
};
/* clang-format on */

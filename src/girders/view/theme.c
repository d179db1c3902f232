#include "girders/view/theme.h"

#include "base/memory.h"

/* clang-format off */
#define DARK(index) {index, 0, 0, 0} /* wallpaper, which few colours leave out */

const struct girders_theme girders_themes[] = {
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

/* clang-format on */

const int girders_theme_count = COUNT_OF(girders_themes);
_Static_assert(COUNT_OF(girders_themes) * GIRDERS_ROLE_COUNT <= INKS_PER_GAME,
               "each theme needs inks of its own");

static const struct ink_look looks[GIRDERS_ROLE_COUNT] = {
    [ROLE_GIRDER] = {LOOK_SOLID, DEPTH_GROUND}, [ROLE_TRUSS] = {LOOK_SOLID, DEPTH_GROUND},
    [ROLE_LADDER] = {'H', DEPTH_GROUND},        [ROLE_NIGHT] = {' ', DEPTH_BACKDROP},
    [ROLE_FAR] = {' ', DEPTH_BACKDROP},         [ROLE_GLINT] = {' ', DEPTH_BACKDROP},
};

const struct girders_theme *girders_theme_numbered(int theme)
{
    return &girders_themes[floor_modulo(theme, girders_theme_count)];
}

ink_t girders_theme_ink(int theme, enum girders_role role)
{
    return (ink_t)(ink_of_game(GAME_GIRDERS) +
                   floor_modulo(theme, girders_theme_count) * GIRDERS_ROLE_COUNT + (int)role);
}

void girders_theme_fill_inks(struct swatch *swatches)
{
    for (int theme = 0; theme < girders_theme_count; theme++)
        for (int role = 0; role < GIRDERS_ROLE_COUNT; role++)
            *swatches++ = ink_swatch(girders_themes[theme].shades[role], looks[role]);
}

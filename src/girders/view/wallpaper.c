#include "girders/view/wallpaper.h"

#include "base/random.h"
#include "girders/view/theme.h"

#include <stdlib.h>

/* Each gives the role at a pixel; `up` counts from the bottom. They are sized in the picture's
 * pixels, whatever the scale, so that they stay crisp. */
typedef enum girders_role pattern_t(int x, int up, int height);

static int scatter(int x, int y, int range)
{
    return (int)(random_at(x, y) % (uint32_t)range);
}

static enum girders_role stars(int x, int up, int height)
{
    int dx = x - 14;
    int dy = up - height + 12;
    if (dx * dx + dy * dy < 30 && (dx - 3) * (dx - 3) + (dy - 1) * (dy - 1) > 22)
        return ROLE_GLINT;
    int chance = scatter(x, up, 220);
    return chance == 0 ? ROLE_GLINT : chance < 4 ? ROLE_FAR : ROLE_NIGHT;
}

static enum girders_role skyline(int x, int up, int height)
{
    int across = x % 13;
    int roof = height / 4 + scatter(x / 13, 7, height / 2 + 1);
    if (up > roof || across == 12)
        return up > roof && scatter(x, up, 150) == 0 ? ROLE_GLINT : ROLE_NIGHT;
    bool is_window = across % 3 == 1 && up % 4 < 2 && up < roof - 2 && scatter(x, up / 4, 3) == 0;
    return is_window ? ROLE_GLINT : ROLE_FAR;
}

static enum girders_role bricks(int x, int up, int height)
{
    (void)height;
    int shifted = x + up / 4 % 2 * 5;
    if (up % 4 == 0 || shifted % 10 == 0)
        return ROLE_FAR;
    return scatter(shifted / 10, up / 4, 7) == 0 ? ROLE_GLINT : ROLE_NIGHT;
}

static enum girders_role pipes(int x, int up, int height)
{
    (void)height;
    int across = (x + 5) % 19 - scatter((x + 5) / 19, 3, 8);
    bool is_flange = (up + scatter((x + 5) / 19, 4, 20)) % 22 < 2;
    if (across < (is_flange ? 0 : 1) || across > (is_flange ? 5 : 4))
        return ROLE_NIGHT;
    return across == 2 ? ROLE_GLINT : ROLE_FAR;
}

static enum girders_role cranes(int x, int up, int height)
{
    int across = (x + 20) % 46;
    int top = height * (3 + scatter((x + 20) / 46, 1, 3)) / 6;
    int zigzag = abs(up % 8 - 4);
    if (up <= top + 6 && (across == 28 || across == 32 || across - 28 == zigzag))
        return ROLE_FAR;
    if (across >= 6 && across < 42 && (up == top || up == top + 3 || up - top == abs(x % 6 - 3)))
        return ROLE_FAR;
    return across == 10 && up < top && up > top - 12 ? ROLE_GLINT : ROLE_NIGHT;
}

static enum girders_role harbour(int x, int up, int height)
{
    if (up < height * 2 / 5)
        return up % 3 == 0 && scatter((x + up * 2) / 4, up, 4) == 0 ? ROLE_GLINT : ROLE_FAR;
    return stars(x, up, height) == ROLE_GLINT ? ROLE_GLINT : ROLE_NIGHT;
}

static enum girders_role gears(int x, int up, int height)
{
    (void)height;
    int dx = abs((x + up / 30 % 2 * 17) % 34 - 17);
    int dy = abs(up % 30 - 15);
    int square = dx * dx + dy * dy;
    bool on_spoke = dx <= 1 || dy <= 1;
    if (square < 8)
        return ROLE_GLINT;
    bool is_tooth = square < 200 && (on_spoke || abs(dx - dy) <= 1);
    return (square > 64 ? square < 125 || is_tooth : on_spoke) ? ROLE_FAR : ROLE_NIGHT;
}

void wallpaper_draw(struct picture *picture, int theme)
{
    static pattern_t *const patterns[] = {
        [WALLPAPER_SKYLINE] = skyline, [WALLPAPER_STARS] = stars,   [WALLPAPER_BRICKS] = bricks,
        [WALLPAPER_PIPES] = pipes,     [WALLPAPER_CRANES] = cranes, [WALLPAPER_HARBOUR] = harbour,
        [WALLPAPER_GEARS] = gears,
    };
    pattern_t *pattern = patterns[girders_theme_numbered(theme)->wallpaper];
    int height = 2 * picture->rows;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < picture->columns; x++)
            picture_plot(picture, x, y,
                         girders_theme_ink(theme, pattern(x, height - 1 - y, height)));
}

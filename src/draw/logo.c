#include "draw/logo.h"

#include "base/memory.h"
#include "draw/ink.h"

#include <string.h>

/* clang-format off */
static const char *const logo[] = {
    "######.##..##.##...##.#####..##....#####..............................",
    "######.##..##.###.###.##..##.##....##....#####........................",
    "..##...##..##.#######.#####..##....####..##..##..####.................",
    "..##...##..##.##.#.##.##..##.##....##....##..##.##..##.##...##........",
    "..##...##..##.##...##.##..##.##....##....##..##.##..##.##...##.##...##",
    "..##...######.##...##.######.#####.#####.##..##.##..##.##...##.###..##",
    "..##....####..##...##.#####..#####.#####.######.##..##.##.#.##.####.##",
    ".........................................#####..######.#######.#######",
    "========================================.........####..###.###.##.####",
    "=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-=-==...............##...##.##..###",
    "========================================.......................##...##",
};
/* clang-format on */

static ink_t ink_at(int x, int y)
{
    if (logo[y][x] == '.')
        return 0;
    if (logo[y][x] != '#')
        return logo[y][x] == '=' ? INK_LOGO : INK_LOGO_SHADOW;
    return y > 0 && logo[y - 1][x] == '#' ? INK_ACCENT : INK_TEXT;
}

int logo_draw(struct picture *picture, int row, int most_rows)
{
    int width = (int)strlen(logo[0]);
    int height = COUNT_OF(logo);
    int size = min_int(min_int(picture->columns / (width + 2), 2 * most_rows / (height + 3)), 2);
    if (size == 0) {
        static const char name[] = "  T U M B L E D O W N  ";
        picture_fill(picture, (struct box){0, 2 * row, picture->columns, 2}, INK_BLACK);
        picture_text(picture, (struct point){(picture->columns - (int)strlen(name)) / 2, row},
                     INK_ACCENT, INK_BLACK, name);
        return 1;
    }
    int rows = (height + 3) * size / 2;
    struct point corner = {(picture->columns - width * size) / 2, 2 * row + 2 * size};
    picture_fill(picture, (struct box){0, 2 * row, picture->columns, 2 * rows}, INK_BLACK);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (ink_at(x, y))
                picture_fill(picture,
                             (struct box){corner.x + x * size, corner.y + y * size, size, size},
                             ink_at(x, y));
    return rows;
}

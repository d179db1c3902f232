#include "base/colour.h"

#include "base/maths.h"

#include <stdlib.h>

enum { FIRST_GREY = 232, GREYS = 24 };

static const uint32_t basic[XTERM_FIRST_FIXED] = {
    0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
    0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
};
static const uint32_t cube_levels[6] = {0, 95, 135, 175, 215, 255};

static int channel(uint32_t rgb, int which)
{
    return (int)(rgb >> 8 * which & 0xFF);
}

static int squared_distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

struct blend colour_blend(uint32_t rgb, uint32_t from, uint32_t to)
{
    double line = max_int(squared_distance(from, to), 1);
    double out = squared_distance(from, rgb);
    double share = (line + out - squared_distance(rgb, to)) / (2 * line); /* the law of cosines */
    return (struct blend){share, sqrt(max_real(out / line - share * share, 0))};
}

int colour_distance(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int i = 0; i < 3; i++)
        most = max_int(most, abs(channel(a, i) - channel(b, i)));
    return most;
}

uint32_t colour_from_xterm(int index)
{
    if (index < XTERM_FIRST_FIXED)
        return basic[index];
    if (index >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (index - FIRST_GREY)) * 0x010101U;
    int cube = index - XTERM_FIRST_FIXED;
    return cube_levels[cube / 36] << 16 | cube_levels[cube / 6 % 6] << 8 | cube_levels[cube % 6];
}

uint8_t colour_to_xterm(uint32_t rgb)
{
    int cube = 0;
    int sum = 0;
    for (int i = 2; i >= 0; i--) {
        int value = channel(rgb, i);
        cube = cube * 6 + (value < 48 ? 0 : max_int(1, (value - 35) / 40));
        sum += value;
    }
    cube += XTERM_FIRST_FIXED;
    int grey = FIRST_GREY + clamp_int((sum / 3 - 3) / 10, 0, GREYS - 1);
    bool greyer = squared_distance(rgb, colour_from_xterm(grey)) <
                  squared_distance(rgb, colour_from_xterm(cube));
    return (uint8_t)(greyer ? grey : cube);
}

uint8_t colour_to_basic(uint32_t rgb, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (squared_distance(rgb, basic[i]) < squared_distance(rgb, basic[best]))
            best = i;
    return (uint8_t)best;
}

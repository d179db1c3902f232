#include "hills/view/sky.h"

#include "base/maths.h"
#include "base/random.h"
#include "game/lands.h"

#include <stdlib.h>

/* As parts of the view's height. */
static const double RIDGE_FOOT = 0.40, RIDGE_HEIGHT = 0.19;
static const double CLOUD_EVERY = 0.8, CLOUD_HEIGHT = 0.085;

static double noise(int x, int salt)
{
    return (random_at(x, salt) & 0xFFFF) / 65536.0;
}

/* From 0 to 1. */
static double ridge_at(enum ridge ridge, int x, int height)
{
    int span = max_int(4, height *
                              (ridge == RIDGE_ROLLING ? 45
                               : ridge == RIDGE_PINES ? 14
                                                      : 30) /
                              100);
    int knot = floor_divide(x, span);
    double along = (double)(x - knot * span) / span;
    if (ridge == RIDGE_PINES)
        return (0.5 + noise(knot, 1) / 2) * (1 - fabs(along - 0.5) * 1.6);
    double from = knot % 2 ? 0.55 + 0.45 * noise(knot, 1) : 0.35 * noise(knot, 1);
    double to = knot % 2 ? 0.35 * noise(knot + 1, 1) : 0.55 + 0.45 * noise(knot + 1, 1);
    if (ridge == RIDGE_ROLLING)
        along = along * along * (3 - 2 * along);
    else if (ridge == RIDGE_MESAS)
        along = clamp_real((along - 0.5) * 4 + 0.5, 0, 1);
    return from + (to - from) * along;
}

/* A cloud is three puffs on a flat base. */
static void add_cloud(struct skyline *skyline, int x, int top, int height)
{
    int span = max_int(8, round_int(height * CLOUD_EVERY));
    int number = floor_divide(x, span);
    double size = height * CLOUD_HEIGHT * (0.7 + 0.4 * noise(number, 2));
    double across = (x - number * span - span * (0.3 + 0.4 * noise(number, 3))) / size;
    double left = (across + 1.3) * (across + 1.3);
    double right = (across - 1.2) * (across - 1.2);
    double puff =
        max_real(1 - across * across * 0.8, max_real(0.3 - left * 0.35, 0.45 - right * 0.5));
    if (puff <= 0)
        return;
    skyline->cloud_bottom = top + round_int(height * (0.11 + 0.08 * noise(number, 4)));
    skyline->cloud_top = skyline->cloud_bottom - round_int(size * sqrt(puff));
}

struct skyline hills_sky_at(int theme, int x, int top, int height)
{
    const struct land *look = land_numbered(theme);
    struct skyline skyline = {
        top, top,
        top + round_int(height * (RIDGE_FOOT - RIDGE_HEIGHT * ridge_at(look->ridge, x, height)))};
    if (look->sky == SKY_CLOUDS) {
        add_cloud(&skyline, x, top, height);
    } else if (noise(x, 5) < 0.3) {
        skyline.cloud_top = top + round_int((skyline.ridge_top - top - 2) * noise(x, 6));
        skyline.cloud_bottom = skyline.cloud_top + 1;
    }
    return skyline;
}

#include "stage/starter.h"

#include "base/memory.h"

struct dab {
    enum paint paint;
    struct box box;
};

static const struct dab girders_dabs[] = {
    {PAINT_GIRDER, {0, 120, 224, 8}}, {PAINT_GIRDER, {24, 88, 200, 8}},
    {PAINT_GIRDER, {0, 56, 200, 8}},  {PAINT_GIRDER, {88, 24, 56, 8}},
    {PAINT_LADDER, {176, 96, 8, 24}}, {PAINT_LADDER, {56, 64, 8, 24}},
    {PAINT_LADDER, {128, 32, 8, 24}}, {PAINT_START, {53, 113, 6, 6}},
    {PAINT_GOAL, {97, 17, 6, 6}},     {PAINT_BARREL, {25, 49, 6, 6}},
    {PAINT_DRUM, {7, 113, 6, 6}},     {PAINT_HAMMER, {113, 81, 6, 6}},
    {PAINT_PICKUP, {207, 81, 6, 6}},
};

static const struct dab course_dabs[] = {
    {PAINT_START, {140, 170, 12, 12}}, {PAINT_COIN, {560, 142, 12, 12}},
    {PAINT_COIN, {620, 122, 12, 12}},  {PAINT_COIN, {680, 110, 12, 12}},
    {PAINT_FUEL, {1100, 178, 12, 12}}, {PAINT_ROCK, {1400, 214, 160, 12}},
    {PAINT_GOAL, {1830, 150, 12, 12}},
};

/* The course's surface passes through these. The rock bridges the dip. */
static const struct point knots[] = {{0, 240},    {400, 240},  {720, 184},
                                     {1080, 256}, {1400, 214}, {1480, 280},
                                     {1560, 214}, {1780, 220}, {2000, 220}};

static void paint_ground(struct image *image)
{
    for (const struct point *from = knots; from + 1 < knots + COUNT_OF(knots); from++)
        for (int x = from->x; x < from[1].x; x++) {
            double along = (double)(x - from->x) / (from[1].x - from->x);
            int y = from->y + round_int((from[1].y - from->y) * cosine_ease(along));
            image_fill(image, (struct box){x, y, 1, image->height}, legend[PAINT_GROUND].rgb);
        }
}

static const struct {
    struct point size;
    void (*paint_first)(struct image *image); /* or NULL */
    const struct dab *dabs;
    int dab_count;
} starters[GAME_COUNT] = {
    [GAME_GIRDERS] = {.size = {224, 128},
                      .dabs = girders_dabs,
                      .dab_count = COUNT_OF(girders_dabs)},
    [GAME_HILLS] = {.size = {2000, 320},
                    .paint_first = paint_ground,
                    .dabs = course_dabs,
                    .dab_count = COUNT_OF(course_dabs)},
};

struct image starter_paint(enum game_kind game)
{
    struct image image = image_make(starters[game].size.x, starters[game].size.y);
    if (starters[game].paint_first)
        starters[game].paint_first(&image);
    for (int i = 0; i < starters[game].dab_count; i++)
        image_fill(&image, starters[game].dabs[i].box, legend[starters[game].dabs[i].paint].rgb);
    return image;
}

#include "stage/shades.h"

#include "base/colour.h"
#include "base/maths.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    SIMILAR_DISTANCE = 72, /* a colour this near may stand in for girder or ladder */
    NEAR_MISS_DISTANCE = 40,
    STRAY_PIXELS = 8, /* fewer than this of a colour do not make it the picture's own */

    MOST_NEAR_MISSES = 5,
    BIN_COUNT = 1 << 15, /* five bits a channel */
    WHITE = 0xFFFFFF,
};

/* The pixels of one colour, give or take a few levels. */
struct bin {
    uint32_t rgb; /* of the longest run */
    int pixels, longest_run_px;
    struct point place;
};

/* One bin for each legend colour, and then those of all other colours, commonest first. */
struct census {
    struct bin known[PAINT_COUNT];
    struct bin *others;
    int other_count;
    int pixels, clear_pixels;
};

static bool matches(uint32_t a, uint32_t b)
{
    return colour_distance(a, b) <= LEGEND_TOLERANCE;
}

static struct bin *bin_for(struct census *census, uint32_t rgb)
{
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (matches(rgb, legend[paint].rgb))
            return &census->known[paint];
    return &census->others[(rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F)];
}

static int commonest_first(const void *a, const void *b)
{
    const struct bin *first = a;
    const struct bin *second = b;
    if (first->pixels != second->pixels)
        return second->pixels - first->pixels;
    return (int)first->rgb - (int)second->rgb;
}

static void count_row(struct census *census, const struct image *image, int y)
{
    const uint32_t *row = image_row(image, y);
    for (int x = 0, end = 0; x < image->width; x = end) {
        while (end < image->width && row[end] == row[x])
            end++;
        census->pixels += end - x;
        if (row[x] == IMAGE_CLEAR) {
            census->clear_pixels += end - x;
            continue;
        }
        struct bin *bin = bin_for(census, row[x]);
        if (end - x > bin->longest_run_px)
            *bin = (struct bin){row[x], bin->pixels, end - x, {x, y}};
        bin->pixels += end - x;
    }
}

static struct census take_census(const struct image *image)
{
    struct census census = {.others = memory_zeroed(BIN_COUNT, sizeof(struct bin))};
    for (int y = 0; y < image->height; y++)
        count_row(&census, image, y);
    for (int i = 0; i < BIN_COUNT; i++)
        if (census.others[i].pixels > 0)
            census.others[census.other_count++] = census.others[i];
    qsort(census.others, (size_t)census.other_count, sizeof(struct bin), commonest_first);
    return census;
}

/* The commonest colour like the legend's, if the picture lacks the legend's own. */
static const struct bin *stand_in(const struct census *census, enum paint paint)
{
    if (census->known[paint].pixels >= STRAY_PIXELS)
        return NULL;
    for (int i = 0; i < census->other_count && census->others[i].pixels >= STRAY_PIXELS; i++)
        if (colour_distance(census->others[i].rgb, legend[paint].rgb) <= SIMILAR_DISTANCE)
            return &census->others[i];
    return NULL;
}

static bool refuse(const struct census *census, struct error *error)
{
    struct bin all[PAINT_COUNT + 3] = {0};
    for (int i = 0; i < PAINT_COUNT; i++)
        all[i] = census->known[i];
    for (int i = 0; i < min_int(3, census->other_count); i++)
        all[PAINT_COUNT + i] = census->others[i];
    qsort(all, COUNT_OF(all), sizeof all[0], commonest_first);
    char colours[64] = "it is all transparent";
    for (int i = 0, used = 0; i < 3 && all[i].pixels > 0; i++)
        used += snprintf(colours + used, sizeof colours - (size_t)used, "%s#%06X",
                         i == 0 ? "its commonest colours are " : ", ", all[i].rgb);
    return error_set(error, "not a stage: no girders (%s); paint girders #%06X, or hills #%06X",
                     colours, legend[PAINT_GIRDER].rgb, legend[PAINT_GROUND].rgb);
}

/* A drawing of a stage is mostly backdrop. A photograph or a gradient with some pink in it is not.
 */
static bool is_drawing(const struct census *census)
{
    int backdrop =
        max_int(census->clear_pixels, census->other_count ? census->others[0].pixels : 0);
    return backdrop > census->pixels / 5 * 3;
}

static bool choose_game(struct reading *reading, const struct census *census, struct error *error)
{
    const struct bin *similar = stand_in(census, PAINT_GIRDER);
    int ground = census->known[PAINT_GROUND].pixels;
    if (census->known[PAINT_GIRDER].pixels >= STRAY_PIXELS ||
        (similar && similar->pixels > ground && is_drawing(census)))
        reading->game = GAME_GIRDERS;
    else if (ground >= STRAY_PIXELS)
        reading->game = GAME_HILLS;
    else
        return refuse(census, error);
    return true;
}

static void choose_shade(struct reading *reading, const struct census *census, enum paint paint,
                         struct notes *notes)
{
    const struct bin *similar = stand_in(census, paint);
    if (!similar)
        return;
    reading->shades[paint] = similar->rgb;
    notes_add(notes, memory_format("#%06X stands in for the %s colour #%06X", similar->rgb,
                                   legend[paint].name, legend[paint].rgb));
}

static void note_near_misses(const struct reading *reading, const struct census *census,
                             struct notes *notes)
{
    int noted = 0;
    for (int i = 0; i < census->other_count && noted < MOST_NEAR_MISSES; i++) {
        const struct bin *bin = &census->others[i];
        for (int paint = 0; paint < PAINT_COUNT; paint++) {
            if (!legend[paint].used_by[reading->game] ||
                colour_distance(bin->rgb, reading->shades[paint]) > NEAR_MISS_DISTANCE ||
                reading_paint(reading, bin->rgb) != PAINT_SCENERY)
                continue;
            notes_add(notes, memory_format("#%06X at x=%d y=%d (%d px) is scenery, but nearly the "
                                           "%s colour #%06X",
                                           bin->rgb, bin->place.x, bin->place.y, bin->pixels,
                                           legend[paint].name, reading->shades[paint]));
            noted++;
        }
    }
}

static bool is_on_white(const struct census *census, const struct image *image)
{
    int white = 0;
    for (int i = 0; i < census->other_count; i++)
        if (matches(census->others[i].rgb, WHITE))
            white += census->others[i].pixels;
    return white > image->width * image->height / 5;
}

bool reading_choose(struct reading *reading, const struct image *image, struct notes *notes,
                    struct error *error)
{
    struct census census = take_census(image);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        reading->shades[paint] = legend[paint].rgb;
    reading->on_white = is_on_white(&census, image);
    bool chosen = choose_game(reading, &census, error);
    if (chosen && reading->game == GAME_GIRDERS) {
        choose_shade(reading, &census, PAINT_GIRDER, notes);
        choose_shade(reading, &census, PAINT_LADDER, notes);
    }
    if (chosen)
        note_near_misses(reading, &census, notes);
    free(census.others);
    return chosen;
}

enum paint reading_paint(const struct reading *reading, uint32_t pixel)
{
    if (pixel == IMAGE_CLEAR || matches(pixel, 0) || (reading->on_white && matches(pixel, WHITE)))
        return PAINT_EMPTY;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (legend[paint].used_by[reading->game] && matches(pixel, reading->shades[paint]))
            return (enum paint)paint;
    return PAINT_SCENERY;
}

#include "stage/enlargement.h"

#include "base/colour.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_LADDER_WIDTH_PX = 8,
    USUAL_LADDER_HEIGHT_PX = 24,
    USUAL_GIRDER_PX = 8,
    LEAST_FACTOR = 3, /* twice the size may well be meant */
    LEAST_WIDTH_PX = 96,
    LEAST_HEIGHT_PX = 32,
    LEAST_LADDERLESS_HEIGHT_PX = 64,
    MOST_MEASURED_PX = 1024,
    ROUGH_DISTANCE = 100,
};

static const double SURE_RATIO = 1.7, UNSURE_RATIO = 1.25; /* between factor and estimate */

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return abs(a);
}

/* Takes in that the picture changes at this row or column. `first` is 0 until it has. */
static void see_change(int *factor, int *first, int at)
{
    *first = *first ? *first : at;
    *factor = common_divisor(*factor, at - *first);
}

struct enlargement enlargement_find_blocks(const struct image *image)
{
    struct enlargement blocks = {0};
    for (int y = 0; y < image->height && blocks.factor != 1; y++) {
        const uint32_t *row = image_row(image, y);
        if (y > 0 && memcmp(row, row - image->width, (size_t)image->width * sizeof *row) == 0)
            continue;
        if (y > 0)
            see_change(&blocks.factor, &blocks.phase.y, y);
        for (int x = 1; x < image->width; x++)
            if (row[x] != row[x - 1])
                see_change(&blocks.factor, &blocks.phase.x, x);
    }
    blocks.factor = max_int(blocks.factor, 1);
    return blocks;
}

/* The middle size, weighted by the counts. */
static int median(const int counts[MOST_MEASURED_PX])
{
    int total = 0;
    for (int i = 0; i < MOST_MEASURED_PX; i++)
        total += counts[i];
    int size = 0;
    for (int passed = counts[0]; 2 * passed < total; passed += counts[size])
        size++;
    return size;
}

static int girder_thickness(const struct paints *paints)
{
    int counts[MOST_MEASURED_PX] = {0};
    int step = 1 + paints->image->width / 64;
    for (int x = step / 2; x < paints->image->width; x += step)
        for (int y = 0, run = 0; y <= paints->image->height; y++) {
            bool is_solid = legend_is_solid(paints_at(paints, x, y));
            counts[min_int(run, MOST_MEASURED_PX - 1)] += !is_solid && run > 0;
            run = is_solid ? run + 1 : 0;
        }
    return median(counts);
}

/* Takes the ladders' colour loosely, since smoothing dims the rungs. */
static struct paints paint_roughly(const struct image *image, const struct shades *shades)
{
    struct paints paints = paints_by_colour(image, shades);
    for (int i = 0; i < image->width * image->height; i++)
        if (paints.cells[i] == PAINT_SCENERY && image->pixels[i] != shades->paper &&
            colour_is_within(image->pixels[i], shades->of[PAINT_LADDER], ROUGH_DISTANCE) &&
            !colour_is_within(image->pixels[i], shades->paper, ROUGH_DISTANCE))
            paints.cells[i] = PAINT_LADDER;
    return paints;
}

double enlargement_estimate(const struct image *image, const struct shades *shades, bool *is_sure)
{
    int widths[MOST_MEASURED_PX] = {0};
    int heights[MOST_MEASURED_PX] = {0};
    struct paints paints = paint_roughly(image, shades);
    for (struct blob_walk walk = paints_walk(&paints, PAINT_LADDER); blob_next(&walk);) {
        widths[min_int(walk.blob.box.width, MOST_MEASURED_PX - 1)] += walk.blob.count;
        heights[min_int(walk.blob.box.height, MOST_MEASURED_PX - 1)] += walk.blob.count;
    }
    double by_girders = (double)girder_thickness(&paints) / USUAL_GIRDER_PX;
    paints_free(&paints);
    double by_width = (double)median(widths) / USUAL_LADDER_WIDTH_PX;
    double by_height = (double)median(heights) / USUAL_LADDER_HEIGHT_PX;
    *is_sure = by_width > 0;
    /* The middle one of the three, since any one may be the painter's choice. */
    return *is_sure ? clamp_real(by_girders, min_real(by_width, by_height),
                                 max_real(by_width, by_height))
                    : by_girders;
}

static double ratio(double a, double b)
{
    return max_real(a, b) / min_real(a, b);
}

struct enlargement enlargement_choose(const struct image *image, const struct shades *shades)
{
    struct enlargement blocks = enlargement_find_blocks(image);
    struct enlargement best = {1, blocks.phase};
    if (blocks.factor < LEAST_FACTOR || image->is_true_size)
        return best;
    struct image small = enlargement_undo(image, blocks);
    bool is_sure = false;
    double estimate = max_real(blocks.factor * enlargement_estimate(&small, shades, &is_sure), 1);
    image_free(&small);
    for (int factor = 2; factor <= blocks.factor; factor++)
        if (blocks.factor % factor == 0 && ratio(factor, estimate) < ratio(best.factor, estimate))
            best.factor = factor;
    bool is_plain =
        best.factor >= LEAST_FACTOR &&
        ratio(best.factor, estimate) <= (is_sure ? SURE_RATIO : UNSURE_RATIO) &&
        image->width / best.factor >= LEAST_WIDTH_PX &&
        image->height / best.factor >= (is_sure ? LEAST_HEIGHT_PX : LEAST_LADDERLESS_HEIGHT_PX);
    best.factor = is_plain ? best.factor : 1;
    return best;
}

struct image enlargement_undo(const struct image *image, struct enlargement enlargement)
{
    int factor = enlargement.factor;
    struct point cut = {floor_modulo(-enlargement.phase.x, factor), /* off the first block */
                        floor_modulo(-enlargement.phase.y, factor)};
    struct image small = image_make((image->width + cut.x + factor - 1) / factor,
                                    (image->height + cut.y + factor - 1) / factor);
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            image_row(&small, y)[x] =
                image_row(image, max_int(y * factor - cut.y, 0))[max_int(x * factor - cut.x, 0)];
    return small;
}

#include "support/saving.h"

#include "base/memory.h"
#include "base/random.h"
#include "stage/legend.h"

#include <stdlib.h>

enum { BLOCK = 8, SPECKS = 40 };

struct image saving_recoloured(struct image image, uint32_t from, uint32_t to)
{
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = image.pixels[i] == from ? to : image.pixels[i];
    return image;
}

static uint32_t at(const struct image *image, int x, int y)
{
    return image_row(image, clamp_int(y, 0, image->height - 1))[clamp_int(x, 0, image->width - 1)];
}

static struct image replace(struct image old, struct image new)
{
    image_free(&old);
    return new;
}

struct image saving_shaded(struct image image, int rows, uint32_t rgb)
{
    uint32_t girder = legend[PAINT_GIRDER].rgb;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (at(&image, x, y) == girder &&
                (y + rows >= image.height || at(&image, x, y + rows) != girder))
                image_row(&image, y)[x] = rgb;
    return image;
}

struct image saving_outlined(struct image image, uint32_t rgb)
{
    struct image out = image_make(image.width, image.height);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            bool borders = at(&image, x - 1, y) || at(&image, x + 1, y) || at(&image, x, y - 1) ||
                           at(&image, x, y + 1);
            image_row(&out, y)[x] = at(&image, x, y) ? at(&image, x, y) : borders ? rgb : 0;
        }
    return replace(image, out);
}

static struct image filtered(struct image image, const int weights[3])
{
    struct image out = image_make(image.width, image.height);
    int total = (weights[0] + weights[1] + weights[2]) * (weights[0] + weights[1] + weights[2]);
    for (int pixel = 0; pixel < image.width * image.height; pixel++)
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = total / 2;
            for (int i = 0; i < 9; i++)
                sum += weights[i % 3] * weights[i / 3] *
                       (int)(at(&image, pixel % image.width + i % 3 - 1,
                                pixel / image.width + i / 3 - 1) >>
                                 shift &
                             0xFF);
            out.pixels[pixel] |= (uint32_t)(sum / total) << shift;
        }
    return replace(image, out);
}

struct image saving_smoothed(struct image image)
{
    return filtered(image, (const int[]){1, 6, 1});
}

struct image saving_shifted(struct image image)
{
    return filtered(image, (const int[]){1, 1, 0});
}

/* The cosine transform, or its inverse, along one line of a block. */
static void transform(double *values, ptrdiff_t step, bool is_inverse)
{
    static double basis[BLOCK][BLOCK];
    for (int i = 0; basis[BLOCK - 1][BLOCK - 1] == 0 && i < BLOCK * BLOCK; i++) {
        int wave = i / BLOCK;
        basis[wave][i % BLOCK] =
            cos((2 * (i % BLOCK) + 1) * wave * MATHS_PI / (2 * BLOCK)) * (wave ? 0.5 : sqrt(0.125));
    }
    double out[BLOCK] = {0};
    for (int i = 0; i < BLOCK; i++)
        for (int j = 0; j < BLOCK; j++)
            out[i] += values[j * step] * (is_inverse ? basis[j][i] : basis[i][j]);
    for (int i = 0; i < BLOCK; i++)
        values[i * step] = out[i];
}

static void round_block(double block[BLOCK * BLOCK], double coarseness)
{
    for (int pass = 0; pass < 2; pass++) {
        for (ptrdiff_t i = 0; i < BLOCK; i++)
            transform(block + i * BLOCK, 1, pass);
        for (int i = 0; i < BLOCK; i++)
            transform(block + i, BLOCK, pass);
        for (int i = 0; pass == 0 && i < BLOCK * BLOCK; i++) {
            int frequency = i % BLOCK + i / BLOCK;
            double step = 3 + coarseness * min_int(frequency, 7);
            block[i] = round_int(block[i] / step) * step;
        }
    }
}

static const double to_planes[3][3] = {
    {0.299, 0.587, 0.114}, {-0.1687, -0.3313, 0.5}, {0.5, -0.4187, -0.0813}};
static const double from_planes[3][3] = {{1, 0, 1.402}, {1, -0.3441, -0.7141}, {1, 1.772, 0}};

static void compress_block(const struct image *image, int plane, struct point corner,
                           double *values)
{
    int size = plane ? 2 : 1;
    int side = BLOCK * size;
    double block[BLOCK * BLOCK] = {0};
    for (int i = 0; i < side * side; i++)
        for (int channel = 0; channel < 3; channel++)
            block[i / side / size * BLOCK + i % side / size] +=
                to_planes[plane][channel] *
                (at(image, corner.x + i % side, corner.y + i / side) >> (16 - 8 * channel) & 0xFF) /
                (size * size);
    round_block(block, plane ? 3 : 2);
    for (int i = 0; i < side * side; i++)
        if (image_holds(image, corner.x + i % side, corner.y + i / side))
            values[3 * ((corner.y + i / side) * image->width + corner.x + i % side) + plane] =
                block[i / side / size * BLOCK + i % side / size];
}

struct image saving_compressed(struct image image)
{
    int count = image.width * image.height;
    double *values = memory_zeroed(3 * (size_t)count, sizeof *values);
    for (int plane = 0, side = BLOCK; plane < 3; plane++, side = 2 * BLOCK)
        for (int y = 0; y < image.height; y += side)
            for (int x = 0; x < image.width; x += side)
                compress_block(&image, plane, (struct point){x, y}, values);
    for (int i = 0; i < count; i++) {
        image.pixels[i] = 0;
        for (int channel = 0; channel < 3; channel++) {
            double value = 0;
            for (int plane = 0; plane < 3; plane++)
                value += from_planes[channel][plane] * values[3 * i + plane];
            image.pixels[i] = image.pixels[i] << 8 | (uint32_t)clamp_int(round_int(value), 0, 255);
        }
    }
    free(values);
    return image;
}

struct image saving_enlarged(struct image image, int factor)
{
    struct image out = image_make(image.width * factor, image.height * factor);
    for (int y = 0; y < out.height; y++)
        for (int x = 0; x < out.width; x++)
            image_row(&out, y)[x] = at(&image, x / factor, y / factor);
    return replace(image, out);
}

struct image saving_specked(struct image image, uint64_t seed)
{
    const uint32_t specks[] = {legend[PAINT_GIRDER].rgb, legend[PAINT_LADDER].rgb, 0xFFFFFF};
    struct random random = random_from(seed, 1);
    for (int i = 0; i < SPECKS; i++) {
        uint32_t *pixel = &image.pixels[random_between(&random, 0, image.width * image.height - 1)];
        *pixel = *pixel == 0                                  ? specks[i % 3]
                 : *pixel == specks[0] || *pixel == specks[1] ? 0
                                                              : *pixel;
    }
    return image;
}

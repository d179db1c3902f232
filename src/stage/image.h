/* PNG files of every kind, decoded to 8-bit pixels with their values as painted: no gamma. */
#ifndef TUMBLEDOWN_STAGE_IMAGE_H
#define TUMBLEDOWN_STAGE_IMAGE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { IMAGE_MOST_PIXELS = 16000000 };

#define IMAGE_CLEAR UINT32_C(0xFF000000) /* any pixel whose alpha is under half */

struct image {
    int width, height;
    uint32_t *pixels; /* 0xRRGGBB or IMAGE_CLEAR, by rows */
};

struct image image_make(int width, int height);
bool image_read(struct image *image, FILE *file, struct error *error);
/* How many pixels the header promises; 0 if it is not a PNG's. */
uint64_t image_peek_pixels(FILE *file);
void image_free(struct image *image);

static inline uint32_t *image_row(const struct image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width;
}

#endif

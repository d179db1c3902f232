/* PNG files of every kind, as 8-bit pixels. */
#ifndef TUMBLEDOWN_STAGE_IMAGE_H
#define TUMBLEDOWN_STAGE_IMAGE_H

#include "base/error.h"
#include "base/maths.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { IMAGE_MOST_PIXELS = 16000000, IMAGE_LABEL_CAPACITY = 80 };

/* A pixel whose alpha is under half is clear. From a quarter up it keeps its colour beside
 * IMAGE_FAINT, since that is all that smoothing leaves of a thin line. */
#define IMAGE_CLEAR UINT32_C(0xFF000000)
#define IMAGE_FAINT UINT32_C(0xFE000000)
#define IMAGE_RGB UINT32_C(0xFFFFFF)

#define IMAGE_BY_CHECK "tumbledown check"

struct image {
    int width, height;
    uint32_t *pixels;                   /* 0xRRGGBB or clear, by rows */
    char profile[IMAGE_LABEL_CAPACITY]; /* that its colours were converted from, or empty */
    bool is_true_size;                  /* it is known not to be an enlargement */
};

/* All black. */
struct image image_make(int width, int height);
/* Pixels keep their values, unless undoing the file's colour profile gives the legend's colours. */
bool image_read(struct image *image, FILE *file, struct error *error);
/* Without transparency. `software` names its writer in the file. */
bool image_write(const struct image *image, FILE *file, const char *software, struct error *error);
/* Looks only at the start of the file. */
bool image_was_written_by(const char *path, const char *software);
/* Whatever lies outside the image is left out. */
void image_fill(struct image *image, struct box box, uint32_t rgb);
void image_free(struct image *image);

static inline uint32_t *image_row(const struct image *image, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width;
}

static inline bool image_holds(const struct image *image, int x, int y)
{
    return x >= 0 && x < image->width && y >= 0 && y < image->height;
}

static inline bool image_is_clear(uint32_t pixel)
{
    return pixel > IMAGE_RGB;
}

#endif

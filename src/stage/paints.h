/* A picture as paints: what each of its pixels is taken for. */
#ifndef TUMBLEDOWN_STAGE_PAINTS_H
#define TUMBLEDOWN_STAGE_PAINTS_H

#include "stage/blob.h"
#include "stage/shades.h"

struct paints {
    const struct image *image;
    const struct shades *shades;
    uint8_t *cells; /* an enum paint for each pixel, by rows */
};

/* By each pixel's own colour. The image and the shades must outlive it. */
struct paints paints_by_colour(const struct image *image, const struct shades *shades);
void paints_free(struct paints *paints);
struct paints paints_copy(const struct paints *paints);
/* Ready for blob_next(): over the blobs of one paint, or those of the markers. */
struct blob_walk paints_walk(const struct paints *paints, enum paint paint);
struct blob_walk paints_walk_markers(const struct paints *paints);
/* Gives all of a blob's pixels one paint. */
void paints_fill(struct paints *paints, const struct blob *blob, enum paint paint);
/* Whether any paint of the legend but `except` lies within this many pixels. */
bool paints_are_near(const struct paints *paints, struct point at, int reach_px, enum paint except);

static inline uint8_t *paints_row(const struct paints *paints, int y)
{
    return paints->cells + (ptrdiff_t)y * paints->image->width;
}

static inline enum paint paints_at(const struct paints *paints, int x, int y)
{
    return image_holds(paints->image, x, y) ? (enum paint)paints_row(paints, y)[x] : PAINT_EMPTY;
}

#endif

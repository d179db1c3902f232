/* Stages painted in place, for tests. */
#ifndef TUMBLEDOWN_SUPPORT_PAINTING_H
#define TUMBLEDOWN_SUPPORT_PAINTING_H

#include "stage/stage.h"

void painting_add(struct image *image, struct box box, enum paint paint);
/* A small blob. */
void painting_mark(struct image *image, int x, int y, enum paint paint);
/* Rails 8 px wide with rungs, from `top` down to just above `bottom`. */
void painting_ladder(struct image *image, int x, int top, int bottom);
/* A girder 8 px thick that steps by `slope` every 16 px. */
void painting_ramp(struct image *image, int left, int right, int y, int slope);
/* Zigzag ramps with ladders, 32 px apart, and no markers. */
struct image painting_zigzag(int width, int height);
/* Two level floors, a ladder at x=120, a start at x=30 and a goal above it. */
struct image painting_two_floors(void);
/* Both free the image. */
struct stage painting_stage(struct image image);
void painting_save(struct image image, const char *path);

struct saving {
    int colour_type, bit_depth; /* as libpng names them */
    bool is_interlaced, has_gamma;
    uint32_t profile_length;
    const uint8_t *profile; /* or NULL */
};

void painting_save_as(const struct image *image, const char *path, struct saving saving);

#endif

/* What paint programs and file formats do to a picture. Each frees the image that it is given, and
 * takes black for its paper. */
#ifndef TUMBLEDOWN_SUPPORT_SAVING_H
#define TUMBLEDOWN_SUPPORT_SAVING_H

#include "stage/image.h"

struct image saving_recoloured(struct image image, uint32_t from, uint32_t to);
/* Each girder's last rows in another colour. */
struct image saving_shaded(struct image image, int rows, uint32_t rgb);
/* A line all round everything. */
struct image saving_outlined(struct image image, uint32_t rgb);
/* As a soft brush leaves it. */
struct image saving_smoothed(struct image image);
/* Half a pixel down and right, as a drawing program exports it. */
struct image saving_shifted(struct image image);
/* Through JPEG's steps: chroma at half size, and 8x8 cosine transforms, coarsely rounded. */
struct image saving_compressed(struct image image);
struct image saving_enlarged(struct image image, int factor);
/* Single pixels of girder, ladder and white in the air, and of paper in the rest. */
struct image saving_specked(struct image image, uint64_t seed);

#endif

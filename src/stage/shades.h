/* What one picture's colours mean: which game it is for, and which shades stand in for those of
 * the legend that it lacks. */
#ifndef TUMBLEDOWN_STAGE_SHADES_H
#define TUMBLEDOWN_STAGE_SHADES_H

#include "stage/census.h"
#include "stage/notes.h"

struct shades {
    enum game_kind game;
    uint32_t of[PAINT_COUNT]; /* IMAGE_CLEAR for a paint that the picture does not use */
    uint32_t paper;           /* the commonest colour behind the stage, or IMAGE_CLEAR */
    bool is_on_white;         /* white is paper, and so empty */
};

/* Fails for a picture with neither girders nor ground. Notes what stands in, and what is ignored.
 */
bool shades_choose(struct shades *shades, const struct image *image, const struct census *census,
                   struct notes *notes, struct error *error);
enum paint shades_paint(const struct shades *shades, uint32_t pixel);

#endif

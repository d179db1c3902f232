/* How one picture's colours are to be read: for which game, and with which shades standing in
 * for the legend's. */
#ifndef TUMBLEDOWN_STAGE_SHADES_H
#define TUMBLEDOWN_STAGE_SHADES_H

#include "stage/image.h"
#include "stage/legend.h"
#include "stage/notes.h"

struct reading {
    enum game_kind game;
    uint32_t shades[PAINT_COUNT];
    bool on_white; /* white is the paper, and so empty */
};

/* Fails for a picture with neither girders nor ground. Notes stand-ins and near misses. */
bool reading_choose(struct reading *reading, const struct image *image, struct notes *notes,
                    struct error *error);
enum paint reading_paint(const struct reading *reading, uint32_t pixel);

#endif

/* Tile maps in Tiled's CSV form, stamped into a picture that is then read like any other. */
#ifndef TUMBLEDOWN_STAGE_TILE_CSV_H
#define TUMBLEDOWN_STAGE_TILE_CSV_H

#include "stage/image.h"

enum { TILE_PX = 8, TILEMAP_MOST_BYTES = 4 << 20 };

/* `tileset` holds the tiles in rows, numbered from 0. */
bool tilemap_read(struct image *image, FILE *file, const struct image *tileset,
                  struct error *error);

#endif

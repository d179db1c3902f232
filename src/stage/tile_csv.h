/* Tile maps as Tiled exports them to CSV, stamped into a picture that is then read like any other.
 */
#ifndef TUMBLEDOWN_STAGE_TILE_CSV_H
#define TUMBLEDOWN_STAGE_TILE_CSV_H

#include "stage/tileset.h"

enum { TILE_CSV_MOST_BYTES = 4 << 20 };

/* The tileset is one sheet. */
bool tile_csv_read(struct image *image, FILE *file, const struct tileset *tileset,
                   struct error *error);

#endif

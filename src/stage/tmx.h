/* Tiled's own maps, drawn as Tiled shows them into a picture that is then read like any other. */
#ifndef TUMBLEDOWN_STAGE_TMX_H
#define TUMBLEDOWN_STAGE_TMX_H

#include "stage/tileset.h"

/* Errors begin with the path. */
bool tmx_read(struct image *image, const char *path, struct sources *sources, struct error *error);
/* The map's first tileset, if that is one sheet: what an export to CSV numbers its tiles by. */
bool tmx_read_first_sheet(struct tileset *tileset, const char *path, struct sources *sources);

#endif

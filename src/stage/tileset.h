/* Tiles, cut from one picture or each a picture of its own, and stamped as Tiled draws them. */
#ifndef TUMBLEDOWN_STAGE_TILESET_H
#define TUMBLEDOWN_STAGE_TILESET_H

#include "stage/sources.h"
#include "stage/xml.h"

enum { TILE_PX = 8, TILE_MOST_PX = 4096 };

/* A tile as maps name it: its number, under these flags. */
#define TILE_FLIP_ACROSS UINT32_C(0x80000000)
#define TILE_FLIP_DOWN UINT32_C(0x40000000)
#define TILE_FLIP_DIAGONALLY UINT32_C(0x20000000)
#define TILE_NUMBER UINT32_C(0x0FFFFFFF)

struct tileset {
    struct image sheet; /* has no pixels if the tiles are `singles` */
    struct point size;
    int margin, spacing;
    struct single_tile {
        int number;
        struct image image;
    } * singles; /* in order */
    int single_count;
    struct point offset;
    struct point anchor; /* of a tile object, in halves of its size */
    bool fills_cell;     /* tiles are stretched to the map's grid */
};

/* A part of a picture. `image` is NULL for no tile. */
struct tile {
    const struct image *image;
    struct box box;
};

/* From a map's <tileset>, inline or in a .tsx file. `path` is the map's. Its pictures count against
 * *pixels_left. Free it whether or not this succeeds. */
bool tileset_read(struct tileset *tileset, const struct element *element, const char *path,
                  struct sources *sources, int *pixels_left, struct error *error);
/* The <image> inside an element, with its `trans` colour made clear. */
bool tileset_read_image(struct image *image, const struct element *element, const char *path,
                        struct sources *sources, int *pixels_left, struct error *error);
void tileset_free(struct tileset *tileset);
/* Of a sheet. */
int tileset_count(const struct tileset *tileset);
struct tile tileset_tile(const struct tileset *tileset, int number);
/* Stretches a tile over a box. Black is empty in a stage, so it hides nothing. */
void tileset_stamp(struct image *image, struct box to, struct tile tile, uint32_t flips);

#endif

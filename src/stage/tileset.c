#include "stage/tileset.h"

#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SINGLES = 1024 };

bool tileset_read_image(struct image *image, const struct element *element, const char *path,
                        struct sources *sources, int *pixels_left, struct error *error)
{
    const char *source = xml_text(element, "source", NULL);
    if (!source)
        return xml_fail(element, error,
                        "an embedded image is not supported; keep it in a PNG file");
    char *image_path = path_beside(path, source);
    bool is_read = sources_read_image(sources, image_path, image, error);
    free(image_path);
    if (!is_read)
        return false;
    const char *trans = xml_text(element, "trans", NULL);
    uint32_t clear = trans ? (uint32_t)strtoul(trans + (*trans == '#'), NULL, 16) : IMAGE_CLEAR;
    for (int i = 0; trans && i < image->width * image->height; i++)
        image->pixels[i] = image->pixels[i] == clear ? IMAGE_CLEAR : image->pixels[i];
    *pixels_left -= image->width * image->height;
    return *pixels_left >= 0 ||
           xml_fail(element, error,
                    "too large: the most for all of a map's images is 16 million pixels");
}

static struct point anchor_named(const char *name)
{
    if (strcmp(name, "unspecified") == 0)
        return (struct point){0, 2};
    return (struct point){strstr(name, "left")    ? 0
                          : strstr(name, "right") ? 2
                                                  : 1,
                          strstr(name, "top")      ? 0
                          : strstr(name, "bottom") ? 2
                                                   : 1};
}

static int lowest_first(const void *a, const void *b)
{
    return ((const struct single_tile *)a)->number - ((const struct single_tile *)b)->number;
}

static bool read_singles(struct tileset *tileset, const struct element *element, const char *path,
                         struct sources *sources, int *pixels_left, struct error *error)
{
    int capacity = 0;
    for (const struct element *tile = element->first_child; tile; tile = tile->next) {
        const struct element *image = xml_is(tile, "tile") ? xml_child(tile, "image") : NULL;
        if (!image)
            continue;
        if (tileset->single_count == MOST_SINGLES)
            return xml_fail(tile, error, "too many images in a tileset: the most is %d",
                            MOST_SINGLES);
        if (xml_text(tile, "x", NULL))
            return xml_fail(tile, error, "a tile that is a part of its own image is not supported");
        tileset->singles = memory_reserve(tileset->singles, &capacity, tileset->single_count + 1,
                                          sizeof *tileset->singles);
        struct single_tile *single = &tileset->singles[tileset->single_count++];
        *single = (struct single_tile){0};
        if (!xml_number(tile, "id", 0, (int)TILE_NUMBER, &single->number, error) ||
            !tileset_read_image(&single->image, image, path, sources, pixels_left, error))
            return false;
    }
    if (tileset->singles)
        qsort(tileset->singles, (size_t)tileset->single_count, sizeof *tileset->singles,
              lowest_first);
    return true;
}

static bool read_inline(struct tileset *tileset, const struct element *element, const char *path,
                        struct sources *sources, int *pixels_left, struct error *error)
{
    const struct element *offset = xml_child(element, "tileoffset");
    const struct element *sheet = xml_child(element, "image");
    tileset->anchor = anchor_named(xml_text(element, "objectalignment", "unspecified"));
    tileset->fills_cell = strcmp(xml_text(element, "tilerendersize", "tile"), "grid") == 0;
    if (offset &&
        (!xml_number(offset, "x", -TILE_MOST_PX, TILE_MOST_PX, &tileset->offset.x, error) ||
         !xml_number(offset, "y", -TILE_MOST_PX, TILE_MOST_PX, &tileset->offset.y, error)))
        return false;
    if (!sheet)
        return read_singles(tileset, element, path, sources, pixels_left, error);
    return xml_number(element, "tilewidth", 1, TILE_MOST_PX, &tileset->size.x, error) &&
           xml_number(element, "tileheight", 1, TILE_MOST_PX, &tileset->size.y, error) &&
           xml_number(element, "margin", 0, TILE_MOST_PX, &tileset->margin, error) &&
           xml_number(element, "spacing", 0, TILE_MOST_PX, &tileset->spacing, error) &&
           tileset_read_image(&tileset->sheet, sheet, path, sources, pixels_left, error);
}

static bool read_file(struct tileset *tileset, const char *path, struct sources *sources,
                      int *pixels_left, struct error *error)
{
    if (path_ends_with(path, ".tsj") || path_ends_with(path, ".json")) {
        error_set(error, "a tileset in JSON is not supported; in Tiled, save it as .tsx");
        return error_about(error, path);
    }
    FILE *file = sources_open(sources, path, error);
    if (!file)
        return false;
    struct element *root = xml_read(file, error);
    *pixels_left -= (int)min_int((int)ftell(file), XML_MOST_BYTES); /* so many cannot take long */
    fclose(file);
    bool is_read =
        root && (xml_is(root, "tileset") || xml_fail(root, error, "not a tileset")) &&
        (*pixels_left >= 0 || error_set(error, "too large: the map's tilesets are over 16 MB")) &&
        read_inline(tileset, root, path, sources, pixels_left, error);
    xml_free(root);
    return is_read || error_about(error, path);
}

bool tileset_read(struct tileset *tileset, const struct element *element, const char *path,
                  struct sources *sources, int *pixels_left, struct error *error)
{
    *tileset = (struct tileset){0};
    const char *source = xml_text(element, "source", NULL);
    if (!source)
        return read_inline(tileset, element, path, sources, pixels_left, error);
    char *own_path = path_beside(path, source);
    bool is_read = read_file(tileset, own_path, sources, pixels_left, error);
    free(own_path);
    return is_read;
}

void tileset_free(struct tileset *tileset)
{
    image_free(&tileset->sheet);
    for (int i = 0; i < tileset->single_count; i++)
        image_free(&tileset->singles[i].image);
    free(tileset->singles);
    *tileset = (struct tileset){0};
}

static int count_along(const struct tileset *tileset, int sheet_px, int tile_px)
{
    return max_int(sheet_px - tileset->margin + tileset->spacing, 0) /
           max_int(tile_px + tileset->spacing, 1);
}

int tileset_count(const struct tileset *tileset)
{
    return count_along(tileset, tileset->sheet.width, tileset->size.x) *
           count_along(tileset, tileset->sheet.height, tileset->size.y);
}

struct tile tileset_tile(const struct tileset *tileset, int number)
{
    if (tileset->singles) {
        const struct single_tile *single =
            bsearch(&(struct single_tile){.number = number}, tileset->singles,
                    (size_t)tileset->single_count, sizeof *single, lowest_first);
        return single ? (struct tile){&single->image,
                                      {0, 0, single->image.width, single->image.height}}
                      : (struct tile){0};
    }
    int columns = count_along(tileset, tileset->sheet.width, tileset->size.x);
    if (columns == 0 || number >= tileset_count(tileset))
        return (struct tile){0};
    return (struct tile){&tileset->sheet,
                         {tileset->margin + number % columns * (tileset->size.x + tileset->spacing),
                          tileset->margin + number / columns * (tileset->size.y + tileset->spacing),
                          tileset->size.x, tileset->size.y}};
}

/* Which of `count` source pixels lies at `at`, of `length`. */
static int source_of(int at, int length, int count, bool is_flipped)
{
    int source =
        length == count ? at : (int)((2 * (int64_t)at + 1) * count / (2 * (int64_t)length));
    return is_flipped ? count - 1 - source : source;
}

/* Tiled flips a tile diagonally first, so undoing the flips takes the diagonal last. */
void tileset_stamp(struct image *image, struct box to, struct tile tile, uint32_t flips)
{
    bool is_turned = flips & TILE_FLIP_DIAGONALLY;
    struct point size = {is_turned ? tile.box.height : tile.box.width,
                         is_turned ? tile.box.width : tile.box.height};
    for (int y = max_int(to.y, 0); y < min_int(to.y + to.height, image->height); y++) {
        int down = source_of(y - to.y, to.height, size.y, flips & TILE_FLIP_DOWN);
        for (int x = max_int(to.x, 0); x < min_int(to.x + to.width, image->width); x++) {
            int across = source_of(x - to.x, to.width, size.x, flips & TILE_FLIP_ACROSS);
            uint32_t pixel = image_row(
                tile.image,
                tile.box.y + (is_turned ? across : down))[tile.box.x + (is_turned ? down : across)];
            if (pixel != 0 && !image_is_clear(pixel))
                image_row(image, y)[x] = pixel;
        }
    }
}

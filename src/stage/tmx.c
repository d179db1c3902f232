#include "stage/tmx.h"

#include "base/memory.h"
#include "stage/tmx_data.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_TILESETS = 64,
    MOST_TILES = 1000000,                      /* in a layer */
    MOST_DRAWN_PIXELS = 4 * IMAGE_MOST_PIXELS, /* by all layers, with one for each empty cell */
    FAR_PX = 1 << 20,
};

struct map {
    const char *path;
    struct sources *sources;
    struct image image;
    struct point tiles, cell; /* how many each way, and the size of one */
    struct tileset tilesets[MOST_TILESETS];
    int first_numbers[MOST_TILESETS];
    int tileset_count;
    int source_pixels_left;
    int64_t drawn_pixels;
    struct error *error;
};

static bool spend(struct map *map, const struct element *element, int64_t pixels)
{
    map->drawn_pixels += pixels;
    return map->drawn_pixels <= MOST_DRAWN_PIXELS ||
           xml_fail(element, map->error,
                    "too much to draw: the most for all layers is %d million pixels",
                    MOST_DRAWN_PIXELS / 1000000);
}

static bool stamp(struct map *map, const struct element *element, struct box to, struct tile tile,
                  uint32_t flips)
{
    if (!spend(map, element,
               (int64_t)min_int(to.width, map->image.width) *
                   min_int(to.height, map->image.height)))
        return false;
    tileset_stamp(&map->image, to, tile, flips);
    return true;
}

/* NULL, with the cause, if no tileset has it. */
static const struct tileset *find_tile(const struct map *map, const struct element *element,
                                       uint32_t named, struct tile *tile)
{
    int number = (int)(named & TILE_NUMBER);
    int best = -1;
    for (int i = 0; i < map->tileset_count; i++)
        if (map->first_numbers[i] <= number &&
            (best < 0 || map->first_numbers[i] > map->first_numbers[best]))
            best = i;
    *tile = best < 0 ? (struct tile){0}
                     : tileset_tile(&map->tilesets[best], number - map->first_numbers[best]);
    if (!tile->image)
        xml_fail(element, map->error, "tile %d is in none of the map's tilesets", number);
    return tile->image ? &map->tilesets[best] : NULL;
}

/* A tile of another size than the grid's stands on its cell's bottom left corner. */
static bool draw_cell(struct map *map, const struct element *layer, struct point corner,
                      uint32_t named)
{
    struct tile tile;
    const struct tileset *tileset = find_tile(map, layer, named, &tile);
    if (!tileset)
        return false;
    struct point size = tileset->fills_cell ? map->cell
                        : named & TILE_FLIP_DIAGONALLY
                            ? (struct point){tile.box.height, tile.box.width}
                            : (struct point){tile.box.width, tile.box.height};
    struct box to = {corner.x + tileset->offset.x,
                     corner.y + map->cell.y - size.y + tileset->offset.y, size.x, size.y};
    return stamp(map, layer, to, tile, named);
}

static bool draw_tiles(struct map *map, const struct element *layer, struct point origin)
{
    const struct element *data = xml_child(layer, "data");
    int count = map->tiles.x * map->tiles.y;
    uint32_t *tiles = memory_zeroed((size_t)count, sizeof *tiles);
    bool is_drawn =
        !data || (spend(map, layer, count) && tmx_data_read(tiles, count, data, map->error));
    for (int i = 0; data && is_drawn && i < count; i++)
        is_drawn = (tiles[i] & TILE_NUMBER) == 0 ||
                   draw_cell(map, layer,
                             (struct point){origin.x + i % map->tiles.x * map->cell.x,
                                            origin.y + i / map->tiles.x * map->cell.y},
                             tiles[i]);
    free(tiles);
    return is_drawn;
}

static bool is_hidden(const struct element *element)
{
    return strcmp(xml_text(element, "visible", "1"), "0") == 0 ||
           strtod(xml_text(element, "opacity", "1"), NULL) == 0;
}

static const char *name_of(const struct element *object)
{
    return xml_text(object, "name", xml_text(object, "id", ""));
}

static bool refuse_object(const struct map *map, const struct element *object, const char *what)
{
    return xml_fail(object, map->error,
                    "object %.20s is %s, which is not supported; use Insert Tile, or hide it",
                    name_of(object), what);
}

static const char *shape_of(const struct element *object)
{
    static const char *const shapes[][2] = {{"point", "a point"},
                                            {"ellipse", "an ellipse"},
                                            {"polygon", "a polygon"},
                                            {"polyline", "a polyline"},
                                            {"text", "text"}};
    for (int i = 0; i < COUNT_OF(shapes); i++)
        if (xml_child(object, shapes[i][0]))
            return shapes[i][1];
    return "a rectangle";
}

static bool draw_object(struct map *map, const struct element *object, struct point origin)
{
    const char *gid = xml_text(object, "gid", "");
    uint32_t named = 0;
    if (xml_text(object, "template", NULL))
        return refuse_object(map, object, "made from a template");
    if (!tmx_data_take_number(&gid, gid + strlen(gid), &named))
        return refuse_object(map, object, shape_of(object));
    if (strtod(xml_text(object, "rotation", "0"), NULL) != 0)
        return refuse_object(map, object, "rotated");
    struct tile tile;
    const struct tileset *tileset = find_tile(map, object, named, &tile);
    struct box to = {0, 0, tile.box.width, tile.box.height};
    if (!tileset || !xml_number(object, "x", -FAR_PX, FAR_PX, &to.x, map->error) ||
        !xml_number(object, "y", -FAR_PX, FAR_PX, &to.y, map->error) ||
        !xml_number(object, "width", 0, FAR_PX, &to.width, map->error) ||
        !xml_number(object, "height", 0, FAR_PX, &to.height, map->error))
        return false;
    to.x += origin.x + tileset->offset.x - to.width * tileset->anchor.x / 2;
    to.y += origin.y + tileset->offset.y - to.height * tileset->anchor.y / 2;
    if (!box_overlaps(to, (struct box){0, 0, map->image.width, map->image.height}))
        return xml_fail(object, map->error, "object %.20s lies outside the map", name_of(object));
    return stamp(map, object, to, tile, named);
}

static bool draw_objects(struct map *map, const struct element *layer, struct point origin)
{
    for (const struct element *object = layer->first_child; object; object = object->next)
        if (xml_is(object, "object") && !is_hidden(object) && !draw_object(map, object, origin))
            return false;
    return true;
}

static bool draw_image(struct map *map, const struct element *layer, struct point origin)
{
    const struct element *source = xml_child(layer, "image");
    if (!source || !*xml_text(source, "source", "embedded"))
        return true;
    if (xml_text(layer, "repeatx", NULL) || xml_text(layer, "repeaty", NULL))
        return xml_fail(layer, map->error, "an image layer that repeats is not supported");
    struct image image = {0};
    bool is_drawn = tileset_read_image(&image, source, map->path, map->sources,
                                       &map->source_pixels_left, map->error) &&
                    stamp(map, layer, (struct box){origin.x, origin.y, image.width, image.height},
                          (struct tile){&image, {0, 0, image.width, image.height}}, 0);
    image_free(&image);
    return is_drawn;
}

static const struct layer_kind {
    const char *name;
    bool (*draw)(struct map *map, const struct element *layer, struct point origin);
} layer_kinds[] = {
    {.name = "layer", .draw = draw_tiles},
    {.name = "objectgroup", .draw = draw_objects},
    {.name = "imagelayer", .draw = draw_image},
};

/* A layer is moved, and tinted, by each group that it is in. */
static bool draw_layer(struct map *map, const struct element *layer, const struct layer_kind *kind)
{
    struct point origin = {0, 0};
    for (const struct element *at = layer; at->parent; at = at->parent) {
        struct point offset = {0, 0};
        const char *tint = xml_text(at, "tintcolor", "#ffffff");
        if (strspn(tint, "#fF") < strlen(tint))
            return xml_fail(at, map->error,
                            "a tint colour is not supported, as colours have meanings");
        if (!xml_number(at, "offsetx", -FAR_PX, FAR_PX, &offset.x, map->error) ||
            !xml_number(at, "offsety", -FAR_PX, FAR_PX, &offset.y, map->error))
            return false;
        origin = (struct point){origin.x + offset.x, origin.y + offset.y};
    }
    return kind->draw(map, layer, origin);
}

/* The next in the file's order, going into the groups that are shown; or NULL. */
static const struct element *next_layer(const struct element *at)
{
    if (xml_is(at, "group") && !is_hidden(at) && at->first_child)
        return at->first_child;
    while (at && !at->next)
        at = at->parent;
    return at ? at->next : NULL;
}

static bool draw_layers(struct map *map, const struct element *root)
{
    for (const struct element *at = root->first_child; at; at = next_layer(at))
        for (int i = 0; i < COUNT_OF(layer_kinds); i++)
            if (xml_is(at, layer_kinds[i].name) && !is_hidden(at) &&
                !draw_layer(map, at, &layer_kinds[i]))
                return false;
    return true;
}

static bool read_tilesets(struct map *map, const struct element *root, int most)
{
    for (const struct element *at = root->first_child; at && map->tileset_count < most;
         at = at->next) {
        if (!xml_is(at, "tileset"))
            continue;
        if (map->tileset_count == MOST_TILESETS)
            return xml_fail(at, map->error, "too many tilesets: the most is %d", MOST_TILESETS);
        int index = map->tileset_count++;
        if (!xml_number(at, "firstgid", 1, (int)TILE_NUMBER, &map->first_numbers[index],
                        map->error) ||
            !tileset_read(&map->tilesets[index], at, map->path, map->sources,
                          &map->source_pixels_left, map->error))
            return false;
    }
    return true;
}

static bool read_shape(struct map *map, const struct element *root)
{
    const char *orientation = xml_text(root, "orientation", "orthogonal");
    if (!xml_is(root, "map"))
        return xml_fail(root, map->error, "a <%.20s>, not a Tiled map", root->words);
    if (strcasecmp(orientation, "orthogonal") != 0)
        return xml_fail(root, map->error, "the orientation %.20s is not supported, only orthogonal",
                        orientation);
    if (strcmp(xml_text(root, "infinite", "0"), "0") != 0)
        return xml_fail(root, map->error,
                        "an infinite map is not supported; untick Infinite in Map Properties");
    if (!xml_number(root, "width", 1, MOST_TILES, &map->tiles.x, map->error) ||
        !xml_number(root, "height", 1, MOST_TILES, &map->tiles.y, map->error) ||
        !xml_number(root, "tilewidth", 1, TILE_MOST_PX, &map->cell.x, map->error) ||
        !xml_number(root, "tileheight", 1, TILE_MOST_PX, &map->cell.y, map->error))
        return false;
    int64_t tiles = (int64_t)map->tiles.x * map->tiles.y;
    return (tiles <= MOST_TILES && tiles * map->cell.x * map->cell.y <= IMAGE_MOST_PIXELS) ||
           xml_fail(root, map->error,
                    "too large: the most is a million tiles, and 16 million pixels");
}

static struct element *open_map(struct map *map, const char *path, struct sources *sources,
                                struct error *error)
{
    *map = (struct map){
        .path = path, .sources = sources, .source_pixels_left = IMAGE_MOST_PIXELS, .error = error};
    FILE *file = sources_open(sources, path, error);
    struct element *root = file ? xml_read(file, error) : NULL;
    if (file && !root)
        error_about(error, path);
    if (file)
        fclose(file);
    return root;
}

static void close_map(struct map *map, struct element *root)
{
    for (int i = 0; i < map->tileset_count; i++)
        tileset_free(&map->tilesets[i]);
    image_free(&map->image);
    xml_free(root);
}

bool tmx_read(struct image *image, const char *path, struct sources *sources, struct error *error)
{
    struct map map;
    struct element *root = open_map(&map, path, sources, error);
    if (!root)
        return false;
    bool is_read = read_shape(&map, root) && read_tilesets(&map, root, MOST_TILESETS + 1);
    if (is_read)
        map.image = image_make(map.tiles.x * map.cell.x, map.tiles.y * map.cell.y);
    is_read = is_read && draw_layers(&map, root);
    if (is_read) {
        *image = map.image;
        image->is_true_size = true;
        map.image = (struct image){0};
    }
    close_map(&map, root);
    return is_read || error_about(error, path);
}

bool tmx_read_first_sheet(struct tileset *tileset, const char *path, struct sources *sources)
{
    struct map map;
    struct error error;
    struct element *root = open_map(&map, path, sources, &error);
    bool is_read = root && read_tilesets(&map, root, 1) && map.tilesets[0].sheet.pixels;
    if (is_read) {
        *tileset = map.tilesets[0];
        map.tileset_count = 0;
    }
    close_map(&map, root);
    return is_read;
}

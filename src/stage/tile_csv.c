#include "stage/tile_csv.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

#define NO_TILE UINT32_MAX
#define FLIP_HORIZONTAL UINT32_C(0x80000000)
#define FLIP_VERTICAL UINT32_C(0x40000000)
#define FLIP_DIAGONAL UINT32_C(0x20000000)
#define TILE_NUMBER UINT32_C(0x1FFFFFFF)

enum { MOST_TILES = IMAGE_MOST_PIXELS / (TILE_PX * TILE_PX) };

static const char SEPARATORS[] = ",;\t";
static const char PADDING[] = " \"'";

struct tilemap {
    uint32_t *tiles;
    int count, capacity;
    int columns, rows;
    int tileset_size;
    int line; /* being read: the row that an editor or a spreadsheet shows */
};

static bool add_tile(struct tilemap *map, const char *field, int column, struct error *error)
{
    char *end = NULL;
    long long value = strtoll(field, &end, 10);
    if (end[0] == '.') /* a spreadsheet's 3.0 */
        end += 1 + strspn(end + 1, "0");
    if (*field == '\0')
        return error_set(error, "row %d, column %d: no value; -1 is an empty tile", map->line,
                         column);
    if (end == field || *end != '\0' || value < INT32_MIN || value > UINT32_MAX)
        return error_set(error, "row %d, column %d: '%.20s' is not a tile number", map->line,
                         column, field);
    uint32_t tile = (uint32_t)value;
    if (tile != NO_TILE && (tile & TILE_NUMBER) >= (uint32_t)map->tileset_size)
        return error_set(error, "row %d, column %d: unknown tile %lld; the tileset has 0 to %d",
                         map->line, column, value, map->tileset_size - 1);
    if (map->count == MOST_TILES)
        return error_set(error, "too large: the most is %d tiles", MOST_TILES);
    map->tiles = memory_reserve(map->tiles, &map->capacity, map->count + 1, sizeof *map->tiles);
    map->tiles[map->count++] = tile;
    return true;
}

/* Cuts the next field off *line. Spaces alone separate too. */
static const char *take_field(char **line)
{
    char *field = *line + strspn(*line, PADDING);
    char *end = field + strcspn(field, ",;\t \"'");
    char *next = end + strspn(end, PADDING);
    *line = next + (*next && strchr(SEPARATORS, *next));
    *end = '\0';
    return field;
}

static void trim_end(char *line)
{
    size_t length = strlen(line);
    while (length > 0 &&
           (strchr(SEPARATORS, line[length - 1]) || strchr(PADDING, line[length - 1])))
        line[--length] = '\0';
}

/* A title, a heading or a spreadsheet's "sep=;" above the map: words, with no number of its own. */
static bool is_title(const struct tilemap *map, const char *line)
{
    if (map->rows > 0)
        return false;
    for (const char *field = line; *field; field += strspn(field, SEPARATORS)) {
        field += strspn(field, PADDING);
        size_t length = strcspn(field, SEPARATORS);
        if (length > 0 && strspn(field, "-+.0123456789 \"'") >= length)
            return false;
        field += length;
    }
    return true;
}

static bool add_row(struct tilemap *map, char *line, struct error *error)
{
    trim_end(line);
    if (*line == '\0' || strncmp(line, "# ", 2) == 0 || is_title(map, line))
        return true;
    line += strspn(line, " \t");
    int columns = 0;
    while (*line)
        if (!add_tile(map, take_field(&line), ++columns, error))
            return false;
    if (map->rows++ == 0)
        map->columns = columns;
    if (columns != map->columns)
        return error_set(error, "row %d, column %d: the row has %d tiles, but the first has %d",
                         map->line, min_int(columns, map->columns) + 1, columns, map->columns);
    return true;
}

static bool parse(struct tilemap *map, struct text_file *text, struct error *error)
{
    for (char *line = NULL; (line = text_file_next_line(text));) {
        map->line = text->line_number;
        if (!add_row(map, line, error))
            return false;
    }
    if (map->line == 0)
        return error_set(error, "the file is empty");
    return map->rows > 0 ||
           error_set(error, "no tile numbers in it; a map is rows such as -1,0,0,-1");
}

/* Tiled flips a tile diagonally first, so undoing the flips takes the diagonal last. */
static void stamp(struct image *image, struct point corner, const struct image *tileset,
                  uint32_t tile)
{
    int number = (int)(tile & TILE_NUMBER);
    int across = tileset->width / TILE_PX;
    for (int y = 0; y < TILE_PX; y++)
        for (int x = 0; x < TILE_PX; x++) {
            struct point from = {tile & FLIP_HORIZONTAL ? TILE_PX - 1 - x : x,
                                 tile & FLIP_VERTICAL ? TILE_PX - 1 - y : y};
            if (tile & FLIP_DIAGONAL)
                from = (struct point){from.y, from.x};
            const uint32_t *row = image_row(tileset, number / across * TILE_PX + from.y);
            image_row(image, corner.y + y)[corner.x + x] = row[number % across * TILE_PX + from.x];
        }
}

bool tilemap_read(struct image *image, FILE *file, const struct image *tileset, struct error *error)
{
    if (tileset->width % TILE_PX || tileset->height % TILE_PX)
        return error_set(error, "its tileset is %dx%d, which is not whole tiles of %dx%d",
                         tileset->width, tileset->height, TILE_PX, TILE_PX);
    struct text_file text;
    struct tilemap map = {.tileset_size = tileset->width / TILE_PX * (tileset->height / TILE_PX)};
    bool parsed =
        text_file_read(&text, file, TILEMAP_MOST_BYTES, error) && parse(&map, &text, error);
    if (parsed)
        *image = image_make(map.columns * TILE_PX, map.rows * TILE_PX);
    for (int i = 0; parsed && i < map.count; i++)
        if (map.tiles[i] != NO_TILE)
            stamp(image, (struct point){i % map.columns * TILE_PX, i / map.columns * TILE_PX},
                  tileset, map.tiles[i]);
    text_file_free(&text);
    free(map.tiles);
    return parsed;
}

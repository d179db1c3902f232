#include "stage/tile_csv.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

#define NO_TILE UINT32_MAX

static const char SEPARATORS[] = ",;\t";
static const char PADDING[] = " \"'";

struct tilemap {
    uint32_t *tiles;
    int count, capacity;
    int columns, rows;
    int tileset_size, most_tiles;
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
    if (map->count == map->most_tiles)
        return error_set(error, "too large: the most is %d tiles", map->most_tiles);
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

static bool is_blank(struct tile tile)
{
    struct image stamped = image_make(tile.box.width, tile.box.height);
    tileset_stamp(&stamped, (struct box){0, 0, stamped.width, stamped.height}, tile, 0);
    bool blank = true;
    for (int i = 0; i < stamped.width * stamped.height; i++)
        blank = blank && stamped.pixels[i] == 0;
    image_free(&stamped);
    return blank;
}

/* Inside a .tmx file every number is one higher, so that the empty cells are all tile 0. */
static bool check_numbering(const struct tilemap *map, const struct tileset *tileset,
                            struct error *error)
{
    int zeros = 0;
    for (int i = 0; i < map->count; i++) {
        if (map->tiles[i] == NO_TILE)
            return true;
        zeros += map->tiles[i] == 0;
    }
    return zeros <= map->count / 2 || is_blank(tileset_tile(tileset, 0)) ||
           error_set(error,
                     "it has 0 for an empty tile, as the numbers inside a .tmx file do, where "
                     "an export has -1; use the .tmx itself");
}

bool tile_csv_read(struct image *image, FILE *file, const struct tileset *tileset,
                   struct error *error)
{
    struct text_file text;
    struct point size = tileset->size;
    struct tilemap map = {.tileset_size = tileset_count(tileset),
                          .most_tiles =
                              IMAGE_MOST_PIXELS / max_int(size.x * size.y, TILE_PX * TILE_PX)};
    bool parsed = text_file_read(&text, file, TILE_CSV_MOST_BYTES, error) &&
                  parse(&map, &text, error) && check_numbering(&map, tileset, error);
    if (parsed) {
        *image = image_make(map.columns * size.x, map.rows * size.y);
        image->is_true_size = true;
    }
    for (int i = 0; parsed && i < map.count; i++)
        if (map.tiles[i] != NO_TILE)
            tileset_stamp(
                image,
                (struct box){i % map.columns * size.x, i / map.columns * size.y, size.x, size.y},
                tileset_tile(tileset, (int)(map.tiles[i] & TILE_NUMBER)), map.tiles[i]);
    text_file_free(&text);
    free(map.tiles);
    return parsed;
}

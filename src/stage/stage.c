#include "stage/stage.h"

#include "base/colour.h"
#include "base/memory.h"
#include "stage/mend.h"
#include "stage/shades.h"

#include <stdlib.h>
#include <zlib.h>

/* While a picture is read, a marker's pixels wait in the grid as this plus their paint. */
enum { MARKER_CELL = 128, STRIP_PX = 256 };

static void set_scenery(struct stage *stage, int x, int y, uint8_t colour)
{
    if (!stage->scenery)
        stage->scenery = memory_zeroed((size_t)stage->grid.right, (size_t)stage->grid.height);
    stage->scenery[(ptrdiff_t)x * stage->grid.height + y] = colour;
}

/* Rows are read a strip at a time, so that the columns being written stay in the cache. */
static void paint_strip(struct stage *stage, const struct image *image,
                        const struct reading *reading, int left, int right)
{
    uint32_t pixel = IMAGE_CLEAR;
    uint8_t cell = MATERIAL_EMPTY;
    uint8_t colour = 0;
    uint8_t *first_column = grid_column(&stage->grid, left);
    for (int y = 0, height = image->height; y < height; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = left; x < right; x++) {
            if (row[x] != pixel) {
                enum paint paint = reading_paint(reading, pixel = row[x]);
                colour = paint == PAINT_SCENERY ? colour_to_xterm(pixel) : 0;
                cell = (uint8_t)(paint >= PAINT_COUNT      ? MATERIAL_EMPTY
                                 : legend[paint].is_marker ? MARKER_CELL + paint
                                                           : legend[paint].material);
            }
            first_column[(ptrdiff_t)(x - left) * height + y] = cell;
            if (colour)
                set_scenery(stage, x, y, colour);
        }
    }
}

/* Fills the blob that holds `first`, corners included, and returns the box around it. */
static struct box take_blob(struct grid *grid, struct point first, enum material material)
{
    uint8_t cell = grid_column(grid, first.x)[first.y];
    struct point least = first;
    struct point most = first;
    int capacity = 0;
    int count = 0;
    struct point *pending = memory_reserve(NULL, &capacity, 1, sizeof *pending);
    pending[count++] = first;
    while (count > 0) {
        struct point at = pending[--count];
        least = (struct point){min_int(least.x, at.x), min_int(least.y, at.y)};
        most = (struct point){max_int(most.x, at.x), max_int(most.y, at.y)};
        pending = memory_reserve(pending, &capacity, count + 9, sizeof *pending);
        for (int i = 0; i < 9; i++) {
            struct point next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (grid_holds(grid, next.x, next.y) && grid_column(grid, next.x)[next.y] == cell) {
                grid_set(grid, next.x, next.y, material);
                pending[count++] = next;
            }
        }
    }
    free(pending);
    return (struct box){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static bool take_markers(struct stage *stage, struct error *error)
{
    int capacity = 0;
    for (int x = 0; x < stage->grid.right; x++) {
        const uint8_t *column = grid_column(&stage->grid, x);
        for (int y = 0; y < stage->grid.height; y++) {
            if (column[y] < MARKER_CELL) {
                y = grid_scan(&stage->grid, x, y, stage->grid.height, (enum material)column[y]) - 1;
                continue;
            }
            if (stage->marker_count == STAGE_MOST_MARKERS)
                return error_set(error, "too many markers: the most is %d", STAGE_MOST_MARKERS);
            enum paint paint = (enum paint)(column[y] - MARKER_CELL);
            stage->markers = memory_reserve(stage->markers, &capacity, stage->marker_count + 1,
                                            sizeof *stage->markers);
            struct box box = take_blob(&stage->grid, (struct point){x, y}, legend[paint].material);
            stage->markers[stage->marker_count++] = (struct marker){paint, box};
        }
    }
    return true;
}

static uLong hash_number(uLong hash, int number)
{
    const Bytef bytes[] = {(Bytef)number, (Bytef)(number >> 8), (Bytef)(number >> 16)};
    return crc32(hash, bytes, sizeof bytes);
}

static uint32_t hash_stage(const struct stage *stage)
{
    const struct grid *grid = &stage->grid;
    uLong hash =
        crc32(hash_number(0, grid->height), grid->cells, (uInt)(grid->right * grid->height));
    for (int i = 0; i < stage->marker_count; i++) {
        struct box box = stage->markers[i].box;
        const int numbers[] = {(int)legend[stage->markers[i].paint].rgb, box.x, box.y, box.width,
                               box.height};
        for (int j = 0; j < COUNT_OF(numbers); j++)
            hash = hash_number(hash, numbers[j]);
    }
    return (uint32_t)hash;
}

static bool check_size(const struct image *image, enum game_kind game, struct error *error)
{
    if (game == GAME_GIRDERS && image->width * image->height > STAGE_MOST_GIRDERS_PIXELS)
        return error_set(error, "too large: %dx%d, and the most for girders is a million pixels",
                         image->width, image->height);
    if (game == GAME_HILLS && image->width < STAGE_LEAST_COURSE_WIDTH_PX)
        return error_set(error, "not a stage: no girders, and hills are at least %d pixels wide",
                         STAGE_LEAST_COURSE_WIDTH_PX);
    return true;
}

static bool read_image(struct stage *stage, const struct image *image, struct error *error)
{
    if (image->width < STAGE_LEAST_PX || image->height < STAGE_LEAST_PX)
        return error_set(error, "not a stage: %dx%d, and the least is %dx%d", image->width,
                         image->height, STAGE_LEAST_PX, STAGE_LEAST_PX);
    struct reading reading;
    if (!reading_choose(&reading, image, &stage->notes, error) ||
        !check_size(image, reading.game, error))
        return false;
    stage->game = reading.game;
    stage->grid = grid_make(image->width, image->height);
    for (int x = 0; x < image->width; x += STRIP_PX)
        paint_strip(stage, image, &reading, x, min_int(x + STRIP_PX, image->width));
    if (!take_markers(stage, error))
        return false;
    for (int i = 0; i < stage->marker_count; i++)
        if (legend[stage->markers[i].paint].material == MATERIAL_EMPTY)
            mend_under_marker(&stage->grid, stage->markers[i].box);
    if (stage->game == GAME_GIRDERS)
        mend_girders(&stage->grid);
    grid_settle(&stage->grid, 0, stage->grid.right);
    stage->hash = hash_stage(stage);
    return true;
}

bool stage_from_image(struct stage *stage, const struct image *image, struct error *error)
{
    *stage = (struct stage){0};
    bool read = read_image(stage, image, error);
    if (!read)
        stage_free(stage);
    return read;
}

bool stage_add_art(struct stage *stage, const struct image *art, struct error *error)
{
    if (art->width != stage->grid.right || art->height != stage->grid.height)
        return error_set(error, "the art is %dx%d, but its stage is %dx%d", art->width, art->height,
                         stage->grid.right, stage->grid.height);
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->width; x++) {
            uint32_t pixel = image_row(art, y)[x];
            set_scenery(stage, x, y, pixel == IMAGE_CLEAR ? 0 : colour_to_xterm(pixel));
        }
    stage->has_art = true;
    return true;
}

void stage_free(struct stage *stage)
{
    grid_free(&stage->grid);
    free(stage->markers);
    free(stage->scenery);
    notes_free(&stage->notes);
    *stage = (struct stage){0};
}

struct stage *stage_keep(struct stage stage)
{
    struct stage *kept = memory_zeroed(1, sizeof *kept);
    *kept = stage;
    return kept;
}

void stage_delete(struct stage *stage)
{
    if (stage)
        stage_free(stage);
    free(stage);
}

const struct marker *stage_marker(const struct stage *stage, enum paint paint)
{
    const struct marker *largest = NULL;
    for (int i = 0; i < stage->marker_count; i++) {
        const struct marker *marker = &stage->markers[i];
        if (marker->paint == paint && (!largest || marker->box.width * marker->box.height >
                                                       largest->box.width * largest->box.height))
            largest = marker;
    }
    return largest;
}

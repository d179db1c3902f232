#include "stage/stage_file.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/random.h"
#include "stage/interpret.h"
#include "stage/tile_csv.h"
#include "stage/tmx.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char SHIPPED_TILESET[] = "tiles.png";

/* What may lie beside a stage, in the spellings that people give it. */
enum companion { COMPANION_ART, COMPANION_TILES, COMPANION_MAP, COMPANION_COUNT };
static const char *const endings[COMPANION_COUNT][4] = {
    [COMPANION_ART] = {"art.png", "art.PNG", "ART.png", "ART.PNG"},
    [COMPANION_TILES] = {"tiles.png", "tiles.PNG", "TILES.png", "TILES.PNG"},
    [COMPANION_MAP] = {"tmx", "TMX"},
};

/* Its path, which the caller frees; or NULL if there is none. */
static char *find_companion(const char *path, const struct sources *sources, enum companion kind)
{
    for (int i = 0; i < COUNT_OF(endings[kind]) && endings[kind][i]; i++) {
        char *companion = memory_format("%.*s.%s", path_stem_length(path), path, endings[kind][i]);
        if (sources_exist(sources, companion))
            return companion;
        free(companion);
    }
    return NULL;
}

static bool load_plain_sheet(struct tileset *tileset, const char *own_path, struct sources *sources,
                             struct error *error)
{
    struct sources shipped = {.origin = STAGE_SHIPPED};
    struct image *sheet = &tileset->sheet;
    tileset->size = (struct point){TILE_PX, TILE_PX};
    bool is_read = sources_read_image(own_path ? sources : &shipped,
                                      own_path ? own_path : SHIPPED_TILESET, sheet, error);
    sources_free(&shipped);
    if (!is_read || (sheet->width % TILE_PX == 0 && sheet->height % TILE_PX == 0))
        return is_read;
    error_set(error, "it is %dx%d, which is not whole tiles of %dx%d; for other sizes use the .tmx",
              sheet->width, sheet->height, TILE_PX, TILE_PX);
    return error_about(error, own_path ? own_path : SHIPPED_TILESET);
}

/* A CSV file says nothing of its tiles. The map that it was exported from does. */
static bool load_csv_tileset(struct tileset *tileset, const char *path, struct sources *sources,
                             struct notes *notes, struct error *error)
{
    char *map = find_companion(path, sources, COMPANION_MAP);
    char *own = find_companion(path, sources, COMPANION_TILES);
    bool is_from_map = map && tmx_read_first_sheet(tileset, map, sources);
    bool is_loaded = is_from_map || load_plain_sheet(tileset, own, sources, error);
    if (is_from_map && own) {
        image_free(&tileset->sheet);
        is_loaded = sources_read_image(sources, own, &tileset->sheet, error);
    } else if (is_loaded && own && tileset->sheet.width % (2 * TILE_PX) == 0 &&
               tileset->sheet.height % (2 * TILE_PX) == 0) {
        notes_add(notes, NOTE_WARNING,
                  "its tiles are taken to be %dx%d; their size cannot be known without its .tmx "
                  "beside it",
                  TILE_PX, TILE_PX);
    }
    free(map);
    free(own);
    return is_loaded;
}

static bool load_csv(struct image *image, const char *path, struct sources *sources,
                     struct notes *notes, struct error *error)
{
    struct tileset tileset = {0};
    FILE *file = sources_open(sources, path, error);
    bool is_loaded = file && load_csv_tileset(&tileset, path, sources, notes, error) &&
                     (tile_csv_read(image, file, &tileset, error) || error_about(error, path));
    if (file)
        fclose(file);
    tileset_free(&tileset);
    return is_loaded;
}

static bool load_image(struct image *image, const char *path, struct sources *sources,
                       struct notes *notes, struct error *error)
{
    if (path_ends_with(path, ".csv"))
        return load_csv(image, path, sources, notes, error);
    if (path_ends_with(path, ".tmx") || path_ends_with(path, ".tsx") ||
        path_ends_with(path, ".xml"))
        return tmx_read(image, path, sources, error);
    if (!path_ends_with(path, ".tmj") && !path_ends_with(path, ".json"))
        return sources_read_image(sources, path, image, error);
    error_set(error, "Tiled's JSON is not supported; in Tiled, save the map as .tmx");
    return error_about(error, path);
}

static bool load_art(struct stage *stage, const char *path, struct sources *sources,
                     struct error *error)
{
    char *art_path = find_companion(path, sources, COMPANION_ART);
    struct image art = {0};
    bool loaded =
        !art_path || (sources_read_image(sources, art_path, &art, error) &&
                      (interpret_art(stage, &art, error) || error_about(error, art_path)));
    image_free(&art);
    free(art_path);
    return loaded;
}

static size_t sort_key_length(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && digits <= 3 && name[digits] == '-' && name[digits + 1] != '.' ? digits + 1
                                                                                       : 0;
}

/* The sort key also picks the theme. */
static int theme_of(const char *path)
{
    const char *name = path_base_name(path);
    return sort_key_length(name) ? max_int((int)strtol(name, NULL, 10) - 1, 0) : 0;
}

bool stage_file_load(struct stage *stage, const char *path, struct sources *sources,
                     struct error *error)
{
    struct image image = {0};
    struct notes notes = {0};
    *stage = (struct stage){0};
    bool loaded = load_image(&image, path, sources, &notes, error) &&
                  (interpret_image(stage, &image, error) || error_about(error, path));
    image_free(&image);
    loaded = loaded && load_art(stage, path, sources, error);
    notes_move(&stage->notes, &notes);
    stage_file_name(path, false, stage->name);
    stage->theme = theme_of(path);
    if (!loaded)
        stage_free(stage);
    return loaded;
}

bool stage_file_is_stage(const char *path)
{
    const char *name = path_base_name(path);
    return (path_ends_with(name, ".png") || path_ends_with(name, ".csv") ||
            path_ends_with(name, ".tmx")) &&
           !path_ends_with(name, ".art.png") && !path_ends_with(name, ".tiles.png") &&
           strcasecmp(name, SHIPPED_TILESET) != 0 && name[0] != '.';
}

void stage_file_name(const char *path, bool keeps_number, char name[STAGE_NAME_CAPACITY])
{
    const char *start = path_base_name(path);
    start += keeps_number ? 0 : sort_key_length(start);
    snprintf(name, STAGE_NAME_CAPACITY, "%.*s", path_stem_length(start), start);
}

static uint64_t mix_in_file(uint64_t stamp, const char *path)
{
    struct stat status = {0};
    if (path && stat(path, &status) == 0) {
        stamp = random_from(stamp + status.st_ino, (uint64_t)status.st_size).state;
        stamp =
            random_from(stamp + (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec)
                .state;
    }
    return stamp;
}

uint64_t stage_file_stamp(const char *path, const struct sources *sources)
{
    uint64_t stamp = mix_in_file(0, path);
    for (int kind = 0; kind < COMPANION_COUNT; kind++) {
        char *companion = find_companion(path, sources, (enum companion)kind);
        stamp = mix_in_file(stamp, companion);
        free(companion);
    }
    for (const char *source = NULL; (source = sources_next(sources, source));)
        stamp = mix_in_file(stamp, source);
    return stamp;
}

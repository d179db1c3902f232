#include "stage/stage_file.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/random.h"
#include "stage/shipped.h"
#include "stage/tile_csv.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char SHIPPED_TILESET[] = "tiles.png";
enum { MOST_FILE_BYTES = 256 << 20 }; /* twice the largest picture, stored raw in 16 bits */

static bool ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int length_without_ending(const char *path)
{
    const char *dot = strrchr(base_name(path), '.');
    return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

static const struct shipped_file *find_shipped(const char *path)
{
    for (int i = 0; i < shipped_file_count; i++)
        if (strcmp(shipped_files[i].path, path) == 0)
            return &shipped_files[i];
    return NULL;
}

static FILE *open_file(const char *path, enum stage_origin origin, struct error *error)
{
    const struct shipped_file *shipped = origin == STAGE_SHIPPED ? find_shipped(path) : NULL;
    if (!shipped)
        return files_open_to_read(path, MOST_FILE_BYTES, error);
    FILE *file = fmemopen((void *)shipped->bytes, shipped->length, "rb");
    if (!file)
        error_set(error, "%s", strerror(errno));
    return file;
}

/* The path of NAME.KIND.png beside a stage, which the caller frees; or NULL if there is none. */
static char *find_companion(const char *path, enum stage_origin origin, const char *kind,
                            const char *capital_kind)
{
    for (int spelling = 0; spelling < 4; spelling++) {
        char *companion =
            memory_format("%.*s.%s.%s", length_without_ending(path), path,
                          spelling & 2 ? capital_kind : kind, spelling & 1 ? "PNG" : "png");
        if (origin == STAGE_SHIPPED ? find_shipped(companion) != NULL
                                    : access(companion, F_OK) == 0)
            return companion;
        free(companion);
    }
    return NULL;
}

/* Reads a PNG, or with a tileset a tile map. */
static bool load_image(struct image *image, const char *path, enum stage_origin origin,
                       const struct image *tileset, struct error *error)
{
    FILE *file = open_file(path, origin, error);
    if (!file)
        return error_about(error, path);
    bool read =
        tileset ? tilemap_read(image, file, tileset, error) : image_read(image, file, error);
    fclose(file);
    return read || error_about(error, path);
}

static bool load_tile_map(struct image *image, const char *path, enum stage_origin origin,
                          struct error *error)
{
    char *own = find_companion(path, origin, "tiles", "TILES");
    struct image tileset = {0};
    bool loaded = load_image(&tileset, own ? own : SHIPPED_TILESET, own ? origin : STAGE_SHIPPED,
                             NULL, error) &&
                  load_image(image, path, origin, &tileset, error);
    image_free(&tileset);
    free(own);
    return loaded;
}

static bool load_art(struct stage *stage, const char *path, enum stage_origin origin,
                     struct error *error)
{
    char *art_path = find_companion(path, origin, "art", "ART");
    struct image art = {0};
    bool loaded =
        !art_path || (load_image(&art, art_path, origin, NULL, error) &&
                      (stage_add_art(stage, &art, error) || error_about(error, art_path)));
    image_free(&art);
    free(art_path);
    return loaded;
}

bool stage_file_load(struct stage *stage, const char *path, enum stage_origin origin,
                     struct error *error)
{
    *stage = (struct stage){0};
    if (ends_with(path, ".tmx") || ends_with(path, ".tmj")) {
        error_set(error,
                  "a Tiled map; in Tiled choose File > Export As > CSV files, and use the .csv");
        return error_about(error, path);
    }
    struct image image = {0};
    bool loaded = (ends_with(path, ".csv") ? load_tile_map(&image, path, origin, error)
                                           : load_image(&image, path, origin, NULL, error)) &&
                  (stage_from_image(stage, &image, error) || error_about(error, path));
    image_free(&image);
    loaded = loaded && load_art(stage, path, origin, error);
    stage_file_name(path, stage->name);
    stage->theme = max_int(stage_file_number(path) - 1, 0);
    if (!loaded)
        stage_free(stage);
    return loaded;
}

bool stage_file_may_be_girders(const char *path, struct error *error)
{
    struct error unreadable; /* which loading it will report */
    FILE *file = open_file(path, STAGE_ON_DISK, &unreadable);
    uint64_t pixels = file ? image_peek_pixels(file) : 0;
    if (file)
        fclose(file);
    if (pixels <= STAGE_MOST_GIRDERS_PIXELS || pixels > IMAGE_MOST_PIXELS)
        return true;
    error_set(error, "too large: the most for girders is a million pixels; a course is played with "
                     "`tumbledown hills`");
    return error_about(error, path);
}

bool stage_file_is_stage(const char *path)
{
    return (ends_with(path, ".png") || ends_with(path, ".csv")) && !ends_with(path, ".art.png") &&
           !ends_with(path, ".tiles.png") && strcasecmp(base_name(path), SHIPPED_TILESET) != 0 &&
           base_name(path)[0] != '.';
}

static size_t sort_key_length(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && digits <= 3 && name[digits] == '-' && name[digits + 1] != '.' ? digits + 1
                                                                                       : 0;
}

int stage_file_number(const char *path)
{
    return sort_key_length(base_name(path)) ? (int)strtol(base_name(path), NULL, 10) : 0;
}

void stage_file_name(const char *path, char name[STAGE_NAME_CAPACITY])
{
    const char *start = base_name(path) + sort_key_length(base_name(path));
    snprintf(name, STAGE_NAME_CAPACITY, "%.*s", length_without_ending(start), start);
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

uint64_t stage_file_stamp(const char *path)
{
    char *art = find_companion(path, STAGE_ON_DISK, "art", "ART");
    char *tiles = find_companion(path, STAGE_ON_DISK, "tiles", "TILES");
    uint64_t stamp = mix_in_file(mix_in_file(mix_in_file(0, path), art), tiles);
    free(art);
    free(tiles);
    return stamp;
}

#include "stage/sources.h"

#include "base/files.h"
#include "stage/shipped.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 256 << 20 }; /* twice the largest picture, stored raw in 16 bits */

static const struct shipped_file *find_shipped(const char *path)
{
    for (int i = 0; i < shipped_file_count; i++)
        if (strcmp(shipped_files[i].path, path) == 0)
            return &shipped_files[i];
    return NULL;
}

bool sources_exist(const struct sources *sources, const char *path)
{
    return sources->origin == STAGE_SHIPPED ? find_shipped(path) != NULL : access(path, F_OK) == 0;
}

static FILE *open_shipped(const char *path, struct error *error)
{
    const struct shipped_file *shipped = find_shipped(path);
    FILE *file = shipped ? fmemopen((void *)shipped->bytes, shipped->length, "rb") : NULL;
    if (!file)
        error_set(error, "%s", strerror(shipped ? errno : ENOENT));
    return file;
}

FILE *sources_open(struct sources *sources, const char *path, struct error *error)
{
    buffer_add(&sources->paths, path, (int)strlen(path) + 1);
    FILE *file = sources->origin == STAGE_SHIPPED
                     ? open_shipped(path, error)
                     : files_open_to_read(path, MOST_FILE_BYTES, error);
    if (!file)
        error_about(error, path);
    return file;
}

bool sources_read_image(struct sources *sources, const char *path, struct image *image,
                        struct error *error)
{
    FILE *file = sources_open(sources, path, error);
    if (!file)
        return false;
    bool is_read = image_read(image, file, error);
    fclose(file);
    return is_read || error_about(error, path);
}

const char *sources_next(const struct sources *sources, const char *path)
{
    const char *first = (const char *)sources->paths.bytes;
    ptrdiff_t at = path ? path - first + (ptrdiff_t)strlen(path) + 1 : 0;
    return at < sources->paths.length ? first + at : NULL;
}

void sources_free(struct sources *sources)
{
    buffer_free(&sources->paths);
}

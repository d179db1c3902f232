/* Opens the files that one stage is made from, on disk or compiled in, and keeps their paths. */
#ifndef TUMBLEDOWN_STAGE_SOURCES_H
#define TUMBLEDOWN_STAGE_SOURCES_H

#include "base/buffer.h"
#include "stage/image.h"

enum stage_origin { STAGE_ON_DISK, STAGE_SHIPPED };

/* Set the origin and zero the rest. */
struct sources {
    enum stage_origin origin;
    struct buffer paths; /* each ended by a NUL; also those that could not be opened */
};

bool sources_exist(const struct sources *sources, const char *path);
/* NULL on failure. Errors from both begin with the path. */
FILE *sources_open(struct sources *sources, const char *path, struct error *error);
bool sources_read_image(struct sources *sources, const char *path, struct image *image,
                        struct error *error);
/* The path after `path`, or the first if that is NULL; NULL after the last. */
const char *sources_next(const struct sources *sources, const char *path);
void sources_free(struct sources *sources);

#endif

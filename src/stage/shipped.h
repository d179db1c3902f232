/* The files of levels/, which a make rule compiles in. */
#ifndef TUMBLEDOWN_STAGE_SHIPPED_H
#define TUMBLEDOWN_STAGE_SHIPPED_H

#include <stddef.h>

struct shipped_file {
    const char *path; /* within levels/ */
    const unsigned char *bytes;
    size_t length;
};

extern const struct shipped_file shipped_files[];
extern const int shipped_file_count;

#endif

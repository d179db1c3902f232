/* The parts of a file's path. Nothing here touches the disk. */
#ifndef TUMBLEDOWN_BASE_PATH_H
#define TUMBLEDOWN_BASE_PATH_H

#include <stdbool.h>

/* In any letter case. */
bool path_ends_with(const char *path, const char *ending);
const char *path_base_name(const char *path);
/* Up to the last dot of its base name. */
int path_stem_length(const char *path);
/* `name` as seen from the folder that holds `path`. The caller frees it. */
char *path_beside(const char *path, const char *name);
/* As people order names: "2" before "10", and letter case last of all. */
int path_compare_naturally(const char *a, const char *b);

#endif

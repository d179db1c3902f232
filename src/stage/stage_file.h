/* Loads a stage from its files: NAME.png or NAME.csv, with NAME.art.png and NAME.tiles.png. */
#ifndef TUMBLEDOWN_STAGE_STAGE_FILE_H
#define TUMBLEDOWN_STAGE_STAGE_FILE_H

#include "stage/stage.h"

enum stage_origin { STAGE_ON_DISK, STAGE_SHIPPED };

/* An error begins with the file at fault. On failure there is nothing to free. */
bool stage_file_load(struct stage *stage, const char *path, enum stage_origin origin,
                     struct error *error);
/* False for a file on disk whose header alone shows it to be too large for girders. */
bool stage_file_may_be_girders(const char *path, struct error *error);
/* Whether a file of this name is a stage itself, and not its art, its tiles or something else. */
bool stage_file_is_stage(const char *path);
/* The stage's name: the file's, without its folder, its ending or a sort key such as "01-". */
void stage_file_name(const char *path, char name[STAGE_NAME_CAPACITY]);
/* The sort key, which also picks the stage's theme; 0 if it has none. */
int stage_file_number(const char *path);
/* A number that changes when any of a stage's files on disk is saved, added or removed. */
uint64_t stage_file_stamp(const char *path);

#endif

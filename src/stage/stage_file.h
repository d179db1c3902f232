/* Loads a stage from its files: NAME.png, NAME.tmx or NAME.csv, and what goes with them. */
#ifndef TUMBLEDOWN_STAGE_STAGE_FILE_H
#define TUMBLEDOWN_STAGE_STAGE_FILE_H

#include "stage/sources.h"
#include "stage/stage.h"

/* An error begins with the file at fault. On failure there is nothing to free but the sources. */
bool stage_file_load(struct stage *stage, const char *path, struct sources *sources,
                     struct error *error);
/* Whether a file of this name is a stage itself, and not its art, its tiles or something else. */
bool stage_file_is_stage(const char *path);
/* The stage's name: the file's, without its folder or its ending. Without `keeps_number`, also
 * without a sort key such as "01-". */
void stage_file_name(const char *path, bool keeps_number, char name[STAGE_NAME_CAPACITY]);
/* A number that changes when a stage's file, its art, its tiles or any of the sources that it was
 * last loaded from is saved, added or removed. */
uint64_t stage_file_stamp(const char *path, const struct sources *sources);

#endif

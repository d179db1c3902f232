/* Where the player's data lives, and careful ways to read and write it. */
#ifndef TUMBLEDOWN_BASE_FILES_H
#define TUMBLEDOWN_BASE_FILES_H

#include "base/error.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

/* macOS has POSIX's exact times of a file under other names. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* tumbledown's folder under an XDG variable, or under its default in the home folder. The caller
 * frees it. NULL if there is no home either. */
char *files_xdg_folder(const char *variable, const char *in_home);
/* Makes a folder and its parents. False with errno set. */
bool files_make_folder(const char *path);
/* False with errno set. */
bool files_write(int descriptor, const void *bytes, int count);
/* An ordinary file of at most about `most_bytes`. NULL with the cause, and errno set. */
FILE *files_open_to_read(const char *path, long most_bytes, struct error *error);
/* Adds a whole line or nothing, under a lock, making the file and its folder if need be. `heading`
 * goes first into an empty file. An error begins with the path. */
bool files_append_line(const char *folder, const char *name, const char *heading, const char *line,
                       struct error *error);

#endif

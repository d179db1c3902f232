/* Where the player's data lives, and careful ways to read and write it. */
#ifndef TUMBLEDOWN_BASE_FILES_H
#define TUMBLEDOWN_BASE_FILES_H

#include "base/buffer.h"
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
/* Takes off the buffer what the file accepts. False with errno set, unless that is all of it. */
bool files_drain(int descriptor, struct buffer *waiting);
/* Gives up root for good. False with errno set. */
bool files_become(uid_t user, gid_t group);
/* Does that if this is root and the folder is someone else's, so that its owner can still write
 * whatever this makes there. */
bool files_become_owner(const char *folder);
/* False for a network's, and where that cannot be told. */
bool files_are_local(const char *path);
/* An ordinary file of at most about `most_bytes`. NULL with the cause, and errno set. */
FILE *files_open_to_read(const char *path, long most_bytes, struct error *error);

static inline int64_t files_written_ms(const struct stat *status)
{
    return (int64_t)status->st_mtim.tv_sec * 1000 + status->st_mtim.tv_nsec / 1000000;
}

#endif

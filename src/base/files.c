#include "base/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 1000, LOCK_WAIT_MICROS = 2000, SIZE_SLACK_BYTES = 1 << 20 };

char *files_xdg_folder(const char *variable, const char *in_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return memory_format("%s/tumbledown", base);
    return home && *home ? memory_format("%s/%s/tumbledown", home, in_home) : NULL;
}

bool files_make_folder(const char *path)
{
    char *partial = memory_format("%s/", path);
    int error_number = 0;
    for (char *slash = strchr(partial + 1, '/'); slash && !error_number;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(partial, F_OK) != 0 && mkdir(partial, 0755) != 0 && errno != EEXIST)
            error_number = errno;
        *slash = '/';
    }
    free(partial);
    errno = error_number;
    return !error_number;
}

bool files_write(int descriptor, const void *bytes, int count)
{
    for (int done = 0; done < count;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, (size_t)(count - done));
        if (written <= 0)
            return false;
        done += (int)written;
    }
    return true;
}

FILE *files_open_to_read(const char *path, long most_bytes, struct error *error)
{
    struct stat status;
    FILE *file = NULL;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        error_set(error, S_ISDIR(status.st_mode) ? "a folder, not a file" : "not an ordinary file");
        errno = EINVAL;
    } else if (!(file = fopen(path, "rbe"))) {
        error_set(error, "%s", strerror(errno));
    } else if (status.st_size > most_bytes + SIZE_SLACK_BYTES) {
        error_set(error, "too large: the most is %ld MB", most_bytes >> 20);
        fclose(file);
        errno = EFBIG;
        return NULL;
    }
    return file;
}

/* A process that was stopped with the lock must not hold up every game, and appending is safe
 * even without it, so the wait is bounded. */
static bool take_lock(int descriptor)
{
    for (int try = 0; try < LOCK_TRIES; try++) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            return true;
        if (errno != EWOULDBLOCK)
            break;
        usleep(LOCK_WAIT_MICROS);
    }
    return false;
}

/* A line that an earlier writer left unfinished is ended first, so that it spoils no other. */
static bool append(int descriptor, const char *heading, const char *line)
{
    bool is_locked = take_lock(descriptor);
    off_t size = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    if (size > 0 && pread(descriptor, &last, 1, size - 1) != 1)
        return false;
    char *text = memory_format("%s%s\n", size == 0 ? heading : last == '\n' ? "" : "\n", line);
    bool written = files_write(descriptor, text, (int)strlen(text));
    int error_number = errno;
    free(text);
    if (!written && is_locked && ftruncate(descriptor, size) != 0)
        return false;
    errno = error_number;
    return written;
}

bool files_append_line(const char *folder, const char *name, const char *heading, const char *line,
                       struct error *error)
{
    char *path = memory_format("%s/%s", folder, name);
    int descriptor =
        files_make_folder(folder) ? open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0644) : -1;
    bool appended = descriptor >= 0 && append(descriptor, heading, line);
    if (!appended) {
        error_set(error, "not saved: %s", strerror(errno));
        error_about(error, path);
    }
    if (descriptor >= 0)
        close(descriptor);
    free(path);
    return appended;
}

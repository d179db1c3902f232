#include "base/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>

#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#endif

enum { SIZE_SLACK_BYTES = 1 << 20 };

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

bool files_drain(int descriptor, struct buffer *waiting)
{
    while (waiting->length > 0) {
        ssize_t written = write(descriptor, waiting->bytes, (size_t)waiting->length);
        if (written <= 0)
            return false;
        buffer_drop_front(waiting, (int)written);
    }
    return true;
}

bool files_become(uid_t user, gid_t group)
{
    return setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(user) == 0;
}

bool files_become_owner(const char *folder)
{
    struct stat status;
    return geteuid() != 0 || stat(folder, &status) != 0 || status.st_uid == 0 ||
           files_become(status.st_uid, status.st_gid);
}

bool files_are_local(const char *path)
{
    struct statfs system;
    if (statfs(path, &system) != 0)
        return false;
#ifdef __linux__
    /* ext2 to ext4, XFS, Btrfs, ZFS, F2FS, bcachefs, tmpfs and overlayfs. */
    static const uint32_t local[] = {0xEF53,     0x58465342, 0x9123683E, 0x2FC12FC1,
                                     0xF2F52010, 0xCA451A4E, 0x01021994, 0x794C7630};
    for (int i = 0; i < COUNT_OF(local); i++)
        if ((uint32_t)system.f_type == local[i])
            return true;
    return false;
#else
    return system.f_flags & MNT_LOCAL;
#endif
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

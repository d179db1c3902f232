#include "store/run_file.h"

#include "base/files.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>
#include <zlib.h>

static const char UNFINISHED[] = ".run", FINISHED[] = ".replay", SUCCESSOR[] = ".new",
                  FORMER[] = "-before.replay";
static const micros_t HANDING_OVER_TAKES_AT_MOST = SECONDS(3), LOOK_EVERY = MILLISECONDS(5);
static const micros_t FILING_TAKES_AT_MOST = MILLISECONDS(100);

/* A name is the date, the time and eight digits. They are random, but in version 1.0 the last four
 * check the rest. */
enum { NAME_LENGTH = BOARD_RUN_CAPACITY - 1, CHECK_DIGITS = 4 };

static char *path_of(const char *folder, const char *name, const char *ending)
{
    return memory_format("%s/replays/%s%s", folder, name, ending);
}

static char *mark_of(const char *folder, const char *name, int64_t player)
{
    return memory_format("%s/playing/%s.%" PRId64, folder, name, player);
}

/* Frees the path, and makes its folder if the file is to be made. */
static int open_path(char *path, int flags)
{
    char *slash = strrchr(path, '/');
    int descriptor = open(path, flags | O_CLOEXEC, 0644);
    if (descriptor < 0 && errno == ENOENT && flags & O_CREAT) {
        *slash = '\0';
        bool is_made = files_make_folder(path);
        *slash = '/';
        descriptor = is_made ? open(path, flags | O_CLOEXEC, 0644) : -1;
    }
    int error_number = errno;
    free(path);
    errno = error_number;
    return descriptor;
}

static void close_if_open(int *descriptor)
{
    int error_number = errno;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = error_number;
}

static bool exists(char *path)
{
    bool is_there = access(path, F_OK) == 0;
    free(path);
    return is_there;
}

static void remove_path(char *path)
{
    unlink(path);
    free(path);
}

static bool move(const struct run_file *file, int (*how)(const char *, const char *),
                 const char *from, const char *to)
{
    char *old_path = path_of(file->folder, file->name, from);
    char *new_path = path_of(file->folder, file->name, to);
    int error_number = how(old_path, new_path) == 0 ? 0 : errno;
    free(old_path);
    free(new_path);
    errno = error_number;
    return !error_number;
}

static struct run_file named(const char *folder, const char *name, int64_t player)
{
    struct run_file file = {
        .folder = folder, .player = player, .descriptor = -1, .claim = -1, .former = -1};
    snprintf(file.name, sizeof file.name, "%s", name);
    return file;
}

struct run_file run_file_new(const char *folder, int64_t player)
{
    char name[BOARD_RUN_CAPACITY];
    uint32_t digits = 0;
    sqlite3_randomness(sizeof digits, &digits);
    size_t length = strftime(name, sizeof name, "%Y%m%d-%H%M%S-", gmtime(&(time_t){time(NULL)}));
    snprintf(name + length, sizeof name - length, "%08" PRIx32, digits);
    struct run_file file = named(folder, name, player);
    file.is_played = true;
    return file;
}

/* The player holds a record lock on the mark, since that kind tells others whose it is. */
static bool claim(struct run_file *file)
{
    if (file->claim < 0)
        file->claim = open_path(mark_of(file->folder, file->name, file->player), O_RDWR | O_CREAT);
    if (file->claim >= 0)
        fcntl(file->claim, F_SETLK, &(struct flock){.l_type = file->is_played ? F_WRLCK : F_UNLCK});
    return file->claim >= 0;
}

void run_file_set_played(struct run_file *file, bool is_played)
{
    file->is_played = is_played;
    if (file->claim >= 0)
        claim(file);
}

/* A disk that has no locks gives another error, and is played on without. */
static bool lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Whoever held the lock before may have renamed or replaced the file. */
static enum run_taking take(struct run_file *file)
{
    struct stat held;
    struct stat there;
    file->descriptor = open_path(path_of(file->folder, file->name, UNFINISHED), O_RDWR | O_APPEND);
    if (file->descriptor < 0)
        return errno == ENOENT ? RUN_GONE : RUN_UNWRITABLE;
    if (!lock(file->descriptor))
        return RUN_IN_USE;
    char *path = path_of(file->folder, file->name, UNFINISHED);
    bool is_same = fstat(file->descriptor, &held) == 0 && stat(path, &there) == 0 &&
                   held.st_ino == there.st_ino;
    free(path);
    file->bytes = is_same ? (int)held.st_size : 0;
    return !is_same ? RUN_IN_USE : claim(file) ? RUN_TAKEN : RUN_UNWRITABLE;
}

enum run_taking run_file_take(struct run_file *file, const char *folder, const char *name,
                              int64_t player)
{
    *file = named(folder, name, player);
    enum run_taking taking = take(file);
    if (taking != RUN_TAKEN)
        run_file_close(file);
    return taking;
}

/* 0 unless it is another process on this machine. */
static pid_t player_of(const char *folder, const char *name, int64_t player)
{
    struct flock held = {.l_type = F_WRLCK};
    int descriptor = open_path(mark_of(folder, name, player), O_RDONLY);
    bool is_held = descriptor >= 0 && fcntl(descriptor, F_GETLK, &held) == 0 &&
                   held.l_type != F_UNLCK && held.l_pid > 0;
    close_if_open(&descriptor);
    return is_held ? held.l_pid : 0;
}

bool run_file_is_played(const char *folder, const char *name, int64_t player)
{
    return folder && player_of(folder, name, player) != 0;
}

enum run_taking run_file_take_over(struct run_file *file, const char *folder, const char *name,
                                   int64_t player)
{
    enum run_taking taking = run_file_take(file, folder, name, player);
    pid_t other = taking == RUN_IN_USE ? player_of(folder, name, player) : 0;
    bool is_asked = other && kill(other, SIGUSR1) == 0;
    if (is_asked)
        kill(other, SIGCONT);
    micros_t until = clock_now() + (is_asked ? HANDING_OVER_TAKES_AT_MOST : FILING_TAKES_AT_MOST);
    while (taking == RUN_IN_USE && clock_now() < until) {
        usleep((useconds_t)LOOK_EVERY);
        taking = run_file_take(file, folder, name, player);
    }
    return taking;
}

bool run_file_cut(struct run_file *file, int bytes)
{
    bool is_cut = ftruncate(file->descriptor, bytes) == 0;
    file->bytes = is_cut ? bytes : file->bytes;
    return is_cut;
}

void run_file_start_over(struct run_file *file)
{
    file->former = file->descriptor;
    file->descriptor = -1;
    file->bytes = file->waiting.length = 0;
}

static bool write_waiting(struct run_file *file)
{
    bool replaces = file->former >= 0;
    if (file->descriptor < 0) {
        file->descriptor =
            open_path(path_of(file->folder, file->name, replaces ? SUCCESSOR : UNFINISHED),
                      O_RDWR | O_APPEND | O_CREAT | (replaces ? O_TRUNC : O_EXCL));
        if (file->descriptor < 0 || !lock(file->descriptor))
            return false;
    }
    int length = file->waiting.length;
    bool is_written =
        (file->claim >= 0 || claim(file)) && files_drain(file->descriptor, &file->waiting);
    file->bytes += length - file->waiting.length;
    if (!is_written || !replaces)
        return is_written;
    move(file, link, UNFINISHED, FORMER);
    if (!move(file, rename, SUCCESSOR, UNFINISHED))
        return false;
    close_if_open(&file->former);
    return true;
}

bool run_file_write(struct run_file *file, struct error *error)
{
    if (file->waiting.length == 0 && (file->former < 0 || file->descriptor < 0))
        return true;
    if (!file->folder)
        return error_set(error, "neither HOME nor XDG_DATA_HOME is set");
    return write_waiting(file) || error_set(error, "replays: %s", strerror(errno));
}

void run_file_settle(struct run_file *file, bool is_over)
{
    if (!is_over || move(file, rename, UNFINISHED, FINISHED) || errno == ENOENT)
        run_file_unmark(file->folder, file->name, file->player);
    run_file_close(file);
}

void run_file_unlock(struct run_file *file)
{
    close_if_open(&file->claim);
    close_if_open(&file->descriptor);
    close_if_open(&file->former);
}

void run_file_close(struct run_file *file)
{
    if (!file->name[0])
        return;
    run_file_unlock(file);
    buffer_free(&file->waiting);
    *file = (struct run_file){0};
}

char *run_file_find(const char *folder, const char *name)
{
    /* In the order that it is renamed. */
    const char *ending = !folder || !name[0]                         ? NULL
                         : exists(path_of(folder, name, UNFINISHED)) ? UNFINISHED
                         : exists(path_of(folder, name, FINISHED))   ? FINISHED
                                                                     : NULL;
    return ending ? path_of(folder, name, ending) : NULL;
}

void run_file_delete(const char *folder, const char *name)
{
    remove_path(path_of(folder, name, UNFINISHED));
    remove_path(path_of(folder, name, FINISHED));
    remove_path(path_of(folder, name, FORMER));
}

/* Returns what follows it, or NULL. */
static const char *take_name(const char *file, char name[BOARD_RUN_CAPACITY])
{
    snprintf(name, BOARD_RUN_CAPACITY, "%.*s", NAME_LENGTH, file);
    return strspn(file, "0123456789abcdef-") == NAME_LENGTH ? file + NAME_LENGTH : NULL;
}

struct run_marks run_file_list_marks(const char *folder)
{
    struct run_marks marks = {0};
    char *path = memory_format("%s/playing", folder ? folder : "");
    DIR *directory = folder ? opendir(path) : NULL;
    free(path);
    for (const struct dirent *file = NULL; directory && (file = readdir(directory));) {
        struct run_mark mark = {0};
        const char *rest = take_name(file->d_name, mark.name);
        if (!rest || *rest != '.' || (mark.player = strtoll(rest + 1, NULL, 10)) <= 0)
            continue;
        marks.items = memory_reserve(marks.items, &marks.capacity, marks.count + 1, sizeof mark);
        marks.items[marks.count++] = mark;
    }
    if (directory)
        closedir(directory);
    return marks;
}

void run_file_mark(const char *folder, const char *name, int64_t player)
{
    close_if_open(&(int){open_path(mark_of(folder, name, player), O_WRONLY | O_CREAT)});
}

void run_file_unmark(const char *folder, const char *name, int64_t player)
{
    remove_path(mark_of(folder, name, player));
}

bool run_file_read_old_name(const char *file, char name[BOARD_RUN_CAPACITY], bool *is_over)
{
    const char *ending = take_name(file, name);
    if (!ending)
        return false;
    const char *digits = name + NAME_LENGTH - CHECK_DIGITS;
    uLong check = crc32(0, (const Bytef *)name, NAME_LENGTH - CHECK_DIGITS) & 0xFFFF;
    *is_over = strcmp(ending, FINISHED) == 0;
    return *is_over ? strtoul(digits, NULL, 16) == check : strcmp(ending, UNFINISHED) == 0;
}

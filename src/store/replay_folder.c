#include "store/replay_folder.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/random.h"
#include "store/replay.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* A name is the date, the time, four random digits, and four that check the rest. */
enum { NAME_LENGTH = SCORE_REPLAY_CAPACITY - 1, CHECK_DIGITS = 4, CREATE_TRIES = 100 };
static const char UNFINISHED[] = ".run", FINISHED[] = ".replay";

struct entry {
    char name[SCORE_REPLAY_CAPACITY];
    bool is_finished;
    int best_rank; /* from 1, or 0 */
    micros_t written;
    off_t bytes;
};

struct listing {
    struct entry *entries; /* newest first */
    int count, capacity;
};

static void write_check(char *name)
{
    unsigned check = crc32(0, (const Bytef *)name, NAME_LENGTH - CHECK_DIGITS) & 0xFFFF;
    snprintf(name + NAME_LENGTH - CHECK_DIGITS, CHECK_DIGITS + 1, "%04x", check);
}

static char *path_of(const char *folder, const char *name, bool is_finished)
{
    return memory_format("%s/replays/%s%s", folder, name, is_finished ? FINISHED : UNFINISHED);
}

char *replay_folder_path(const char *folder, const char *name)
{
    return path_of(folder, name, true);
}

static bool read_entry(DIR *directory, const char *file, struct entry *entry)
{
    struct stat status;
    *entry = (struct entry){0};
    if (strlen(file) <= NAME_LENGTH)
        return false;
    memcpy(entry->name, file, NAME_LENGTH);
    write_check(entry->name);
    entry->is_finished = strcmp(file + NAME_LENGTH, FINISHED) == 0;
    if (memcmp(entry->name, file, NAME_LENGTH) != 0 ||
        (!entry->is_finished && strcmp(file + NAME_LENGTH, UNFINISHED) != 0) ||
        fstatat(dirfd(directory), file, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(status.st_mode))
        return false;
    entry->written = SECONDS(status.st_mtim.tv_sec) + status.st_mtim.tv_nsec / 1000;
    entry->bytes = status.st_size;
    return true;
}

static int newest_first(const void *a, const void *b)
{
    micros_t later = ((const struct entry *)b)->written - ((const struct entry *)a)->written;
    return (later > 0) - (later < 0);
}

static struct listing list_folder(const char *folder)
{
    struct listing listing = {0};
    char *path = memory_format("%s/replays", folder);
    DIR *directory = opendir(path);
    free(path);
    for (const struct dirent *file = NULL; directory && (file = readdir(directory));) {
        listing.entries = memory_reserve(listing.entries, &listing.capacity, listing.count + 1,
                                         sizeof(struct entry));
        listing.count += read_entry(directory, file->d_name, &listing.entries[listing.count]);
    }
    if (directory)
        closedir(directory);
    if (listing.count > 0)
        qsort(listing.entries, (size_t)listing.count, sizeof(struct entry), newest_first);
    return listing;
}

/* Whoever held the lock before may have renamed or deleted the file, so look again once it is ours.
 */
static bool take(struct replay_slot *slot, const char *folder, const char *name, int flags)
{
    *slot = (struct replay_slot){.path = path_of(folder, name, false)};
    memcpy(slot->name, name, sizeof slot->name);
    slot->descriptor = open(slot->path, O_RDWR | O_APPEND | O_CLOEXEC | flags, 0644);
    if (slot->descriptor >= 0 &&
        (flock(slot->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) &&
        access(slot->path, F_OK) == 0)
        return true;
    int error_number = slot->descriptor >= 0 ? EEXIST : errno;
    replay_folder_release(slot, FATE_UNFINISHED);
    errno = error_number;
    return false;
}

bool replay_folder_create(struct replay_slot *slot, const char *folder, struct error *error)
{
    char *replays = memory_format("%s/replays", folder);
    struct random random = random_from((uint64_t)clock_now(), (uint64_t)getpid());
    bool created = false;
    for (int try = 0; !created && (try == 0 ? files_make_folder(replays)
                                            : errno == EEXIST && try < CREATE_TRIES);
         try++) {
        char name[SCORE_REPLAY_CAPACITY];
        size_t length =
            strftime(name, sizeof name, "%Y%m%d-%H%M%S-", gmtime(&(time_t){time(NULL)}));
        snprintf(name + length, sizeof name - length, "%04x",
                 (unsigned)(random_next(&random) & 0xFFFF));
        write_check(name);
        created = take(slot, folder, name, O_CREAT | O_EXCL);
    }
    if (!created) {
        error_set(error, "the run is not being saved: %s", strerror(errno));
        error_about(error, replays);
    }
    free(replays);
    return created;
}

bool replay_folder_take_unfinished(struct replay_slot *slot, const char *folder, const char *player)
{
    struct listing listing = list_folder(folder);
    bool taken = false;
    for (int i = 0; i < listing.count && !taken; i++) {
        struct run_header header;
        if (listing.entries[i].is_finished || !take(slot, folder, listing.entries[i].name, 0))
            continue;
        taken = replay_peek(slot->path, &header) && (!player || strcmp(player, header.player) == 0);
        if (!taken)
            replay_folder_release(slot, FATE_UNFINISHED);
    }
    free(listing.entries);
    return taken;
}

void replay_folder_touch(const struct replay_slot *slot)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    futimens(slot->descriptor, (const struct timespec[]){now, now});
}

void replay_folder_release(struct replay_slot *slot, enum replay_fate fate)
{
    if (!slot->path)
        return;
    if (fate == FATE_FINISHED) {
        char *finished = memory_format("%.*s%s", (int)(strlen(slot->path) - strlen(UNFINISHED)),
                                       slot->path, FINISHED);
        rename(slot->path, finished);
        free(finished);
    } else if (fate == FATE_DISCARDED) {
        unlink(slot->path);
    }
    if (slot->descriptor >= 0)
        close(slot->descriptor);
    free(slot->path);
    *slot = (struct replay_slot){0};
}

char *replay_folder_pack_path(const char *folder, uint32_t hash)
{
    return memory_format("%s/packs/%08x", folder, (unsigned)hash);
}

void replay_folder_note_pack(const char *folder, uint32_t hash, const char *pack_path)
{
    char *packs = memory_format("%s/packs", folder);
    char *link = replay_folder_pack_path(folder, hash);
    char *target = realpath(pack_path, NULL);
    if (target && files_make_folder(packs) && symlink(target, link) != 0 && unlink(link) == 0)
        (void)!symlink(target, link); /* without it, resuming says that the pack has gone */
    free(target);
    free(link);
    free(packs);
}

char *replay_folder_latest(const char *folder)
{
    struct listing listing = list_folder(folder);
    char *path = listing.count > 0
                     ? path_of(folder, listing.entries[0].name, listing.entries[0].is_finished)
                     : NULL;
    free(listing.entries);
    return path;
}

/* False if the scores cannot be read, and so the best cannot be told. */
static bool mark_best(struct listing *listing, const char *folder)
{
    struct rankings rankings;
    struct error error;
    bool is_read = scores_rank(&rankings, folder, NULL, &error);
    for (const struct ranking *board = rankings.boards;
         rankings.count && board < rankings.boards + rankings.count; board++)
        for (int rank = 0; rank < board->count; rank++)
            for (int i = 0; i < listing->count; i++)
                if (strcmp(listing->entries[i].name, board->top[rank].replay) == 0)
                    listing->entries[i].best_rank = rank + 1;
    scores_free(&rankings);
    return is_read;
}

static void discard(const char *folder, const struct entry *entry, replay_folder_ending_t *end_run)
{
    struct replay_slot slot;
    if (entry->is_finished) {
        char *path = path_of(folder, entry->name, true);
        unlink(path);
        free(path);
    } else if (take(&slot, folder, entry->name, 0)) {
        replay_folder_release(&slot, end_run(folder, &slot, entry->written / SECONDS(1)));
    }
}

/* Takes an entry's place within a count and the bytes, if there is one. It then has no name. */
static void keep(struct entry *entry, int *places, off_t *bytes)
{
    if (!entry->name[0] || *places <= 0 || *bytes < entry->bytes)
        return;
    --*places;
    *bytes -= entry->bytes;
    entry->name[0] = '\0';
}

void replay_folder_prune(const char *folder, struct replay_folder_limits limits,
                         replay_folder_ending_t *end_run)
{
    struct listing listing = list_folder(folder);
    off_t bytes = (off_t)limits.megabytes << 20;
    off_t total = 0;
    for (int i = 0; i < listing.count; i++)
        total += listing.entries[i].bytes;
    bool is_due = listing.count > min_int(limits.recent, limits.unfinished) || total > bytes;
    if (is_due && mark_best(&listing, folder)) {
        /* Every board's first is kept before any board's second. */
        for (int rank = 1; rank <= SCORES_TOP + 1; rank++)
            for (struct entry *entry = listing.entries; entry < listing.entries + listing.count;
                 entry++) {
                if (entry->best_rank == rank)
                    keep(entry, &limits.best, &bytes);
                else if (rank == 2 && (entry->best_rank != 1 || !entry->is_finished))
                    keep(entry, entry->is_finished ? &limits.recent : &limits.unfinished, &bytes);
            }
        for (int i = 0; i < listing.count; i++)
            if (listing.entries[i].name[0])
                discard(folder, &listing.entries[i], end_run);
    }
    free(listing.entries);
}

#include "app/archive.h"

#include "base/files.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct shelf_limits AT_HOME = {
    .recent = 30, .best = 200, .unfinished = 10, .megabytes = 100};
static const struct shelf_limits FOR_GUESTS = {
    .recent = 200, .best = 600, .unfinished = 200, .megabytes = 200};
enum { MOST_NUMBERED_RECORDS = 10000 };

bool archive_check_record(const struct context *context, struct error *error)
{
    const char *path = context->options.record;
    struct stat status;
    struct run_header header;
    if (!*path)
        return true;
    bool existed = lstat(path, &status) == 0;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0644);
    bool is_fit = descriptor >= 0 && fstat(descriptor, &status) == 0;
    if (!is_fit)
        error_set(error, "%s", strerror(errno));
    else if (status.st_size > 0 && !replay_peek(path, &header))
        is_fit =
            error_set(error, "it exists and is not a replay, so --record will not overwrite it");
    if (descriptor >= 0)
        close(descriptor);
    if (!existed)
        unlink(path);
    return is_fit || error_about(error, path);
}

/* The first run goes to FILE, and later ones to FILE with -2, -3 and so on before its ending. */
static void open_record(struct archive *archive, const char *path)
{
    const char *dot = strrchr(path, '.');
    int stem = (int)(dot && dot > path && dot[-1] != '/' && !strchr(dot, '/') ? (size_t)(dot - path)
                                                                              : strlen(path));
    do {
        bool is_first = ++archive->records_made == 1;
        free(archive->record_path);
        archive->record_path =
            is_first ? memory_format("%s", path)
                     : memory_format("%.*s-%d%s", stem, path, archive->records_made, path + stem);
        archive->record_descriptor =
            open(archive->record_path,
                 O_WRONLY | O_CREAT | O_CLOEXEC | (is_first ? O_TRUNC : O_EXCL), 0644);
    } while (archive->record_descriptor < 0 && errno == EEXIST &&
             archive->records_made < MOST_NUMBERED_RECORDS);
    if (archive->record_descriptor >= 0) {
        recorder_add_file(&archive->recorder, archive->record_descriptor, archive->record_path);
        return;
    }
    error_set(&archive->trouble, "not recorded: %s", strerror(errno));
    error_about(&archive->trouble, archive->record_path);
}

void archive_start(struct archive *archive, const struct context *context, struct run_header header,
                   bool is_own)
{
    if (is_own && !context->data_folder)
        error_set(&archive->trouble,
                  "the run is not being saved: neither HOME nor XDG_DATA_HOME is set");
    else if (is_own && shelf_create(&archive->slot, context->data_folder, &archive->trouble))
        recorder_add_file(&archive->recorder, archive->slot.descriptor, archive->slot.path);
    if (context->options.record[0])
        open_record(archive, context->options.record);
    recorder_start(&archive->recorder, header);
}

static bool copy_so_far(const struct archive *archive, int length)
{
    char block[BUFSIZ];
    for (int done = 0; done < length;) {
        ssize_t count = pread(archive->slot.descriptor, block, sizeof block, done);
        if (count <= 0 || !files_write(archive->record_descriptor, block, (int)count))
            return false;
        done += (int)count;
    }
    return true;
}

void archive_resume(struct archive *archive, const struct context *context, struct shelf_slot slot,
                    const struct replay *replay, const struct game *game)
{
    archive->slot = slot;
    bool is_ready = ftruncate(slot.descriptor, replay->whole.offset) == 0; /* drops half a chunk */
    if (is_ready)
        recorder_add_file(&archive->recorder, slot.descriptor, slot.path);
    if (is_ready && context->options.record[0]) {
        open_record(archive, context->options.record);
        is_ready = archive->record_descriptor < 0 || copy_so_far(archive, replay->whole.offset);
    }
    if (!is_ready)
        error_set(&archive->trouble, "the replay cannot go on: %s", strerror(errno));
    recorder_resume(&archive->recorder, replay->whole, game);
}

void archive_stop(struct archive *archive, const struct context *context, enum shelf_fate fate,
                  struct score_entry *score)
{
    bool had_slot = archive->slot.path != NULL;
    recorder_stop(&archive->recorder, fate == SHELF_FINISHED ? CHUNK_END : CHUNK_BREAK);
    if (score && context->data_folder) {
        memcpy(score->replay, archive->slot.name, sizeof score->replay);
        scores_add(context->data_folder, score, &archive->trouble);
    }
    if (had_slot)
        shelf_touch(&archive->slot);
    shelf_release(&archive->slot, fate);
    if (had_slot && fate != SHELF_DISCARDED)
        shelf_prune(context->data_folder, context_is_host(context) ? FOR_GUESTS : AT_HOME);
    if (archive->record_path && archive->record_descriptor >= 0)
        close(archive->record_descriptor);
    free(archive->record_path);
    archive->record_path = NULL;
}

bool archive_take_trouble(struct archive *archive, struct error *error)
{
    struct error *trouble =
        archive->trouble.message[0] ? &archive->trouble : &archive->recorder.trouble;
    if (!trouble->message[0])
        return false;
    *error = *trouble;
    trouble->message[0] = '\0';
    return true;
}

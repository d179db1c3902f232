#include "run/saver.h"

#include "base/files.h"
#include "base/memory.h"
#include "run/games.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct replay_folder_limits AT_HOME = {
    .recent = 30, .best = 200, .unfinished = 10, .megabytes = 100};
static const struct replay_folder_limits FOR_GUESTS = {
    .recent = 200, .best = 600, .unfinished = 200, .megabytes = 200};
enum { MOST_NUMBERED_RECORDS = 10000 };

bool saver_check_record(const struct run_context *context, struct error *error)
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
static void open_record(struct saver *saver, struct run_context *context)
{
    const char *path = context->options.record;
    const char *dot = strrchr(path, '.');
    int stem = (int)(dot && dot > path && dot[-1] != '/' && !strchr(dot, '/') ? (size_t)(dot - path)
                                                                              : strlen(path));
    do {
        bool is_first = ++context->records_made == 1;
        free(saver->record_path);
        saver->record_path =
            is_first ? memory_format("%s", path)
                     : memory_format("%.*s-%d%s", stem, path, context->records_made, path + stem);
        saver->record_descriptor =
            open(saver->record_path, O_WRONLY | O_CREAT | O_CLOEXEC | (is_first ? O_TRUNC : O_EXCL),
                 0644);
    } while (saver->record_descriptor < 0 && errno == EEXIST &&
             context->records_made < MOST_NUMBERED_RECORDS);
    if (saver->record_descriptor >= 0) {
        replay_writer_add_file(&saver->writer, saver->record_descriptor, saver->record_path);
        return;
    }
    error_set(&saver->error, "not recorded: %s", strerror(errno));
    error_about(&saver->error, saver->record_path);
}

void saver_start(struct saver *saver, struct run_context *context, struct run_header header,
                 bool is_own)
{
    if (is_own && !context->data_folder)
        error_set(&saver->error,
                  "the run is not being saved: neither HOME nor XDG_DATA_HOME is set");
    else if (is_own && replay_folder_create(&saver->slot, context->data_folder, &saver->error))
        replay_writer_add_file(&saver->writer, saver->slot.descriptor, saver->slot.path);
    if (context->options.record[0])
        open_record(saver, context);
    replay_writer_start(&saver->writer, header);
}

static bool copy_so_far(const struct saver *saver, int length)
{
    char block[BUFSIZ];
    for (int done = 0; done < length;) {
        ssize_t count = pread(saver->slot.descriptor, block, sizeof block, done);
        if (count <= 0 || !files_write(saver->record_descriptor, block, (int)count))
            return false;
        done += (int)count;
    }
    return true;
}

void saver_resume(struct saver *saver, struct run_context *context, struct replay_slot slot,
                  const struct replay *replay, const struct game *game)
{
    saver->slot = slot;
    bool is_ready = ftruncate(slot.descriptor, replay->whole.offset) == 0; /* drops half a chunk */
    if (is_ready)
        replay_writer_add_file(&saver->writer, slot.descriptor, slot.path);
    if (is_ready && context->options.record[0]) {
        open_record(saver, context);
        is_ready = saver->record_descriptor < 0 || copy_so_far(saver, replay->whole.offset);
    }
    if (!is_ready)
        error_set(&saver->error, "the replay cannot go on: %s", strerror(errno));
    replay_writer_resume(&saver->writer, replay->whole, game);
}

struct score_entry saver_score(const struct run_header *header, const struct status *status,
                               int stages_cleared, time_t ended)
{
    int progress = games_type(header->board.game)->progress(status, stages_cleared);
    return score_line_of_run(header, status->score, progress, ended);
}

static enum replay_fate score_as_left(const char *folder, const struct replay_slot *slot,
                                      time_t left)
{
    struct replay replay;
    struct error error;
    enum replay_fate fate = FATE_DISCARDED;
    if (replay_open(&replay, slot->path, &error) && replay_go_to(&replay, replay.tick_count - 1) &&
        replay.scene.status.score > 0) {
        struct score_entry entry =
            saver_score(&replay.header, &replay.scene.status, replay.setup.stages_cleared, left);
        memcpy(entry.replay, slot->name, sizeof entry.replay);
        scores_add(folder, &entry, &error);
        fate = FATE_FINISHED;
    }
    replay_close(&replay);
    return fate;
}

void saver_stop(struct saver *saver, const struct run_context *context, enum replay_fate fate,
                struct score_entry *entry)
{
    bool had_slot = saver->slot.path != NULL;
    replay_writer_stop(&saver->writer, fate == FATE_FINISHED ? CHUNK_END : CHUNK_BREAK);
    if (entry && context->data_folder) {
        memcpy(entry->replay, saver->slot.name, sizeof entry->replay);
        scores_add(context->data_folder, entry, &saver->error);
    }
    if (had_slot)
        replay_folder_touch(&saver->slot);
    replay_folder_release(&saver->slot, fate);
    if (had_slot && fate != FATE_DISCARDED)
        replay_folder_prune(context->data_folder,
                            run_context_is_host(context) ? FOR_GUESTS : AT_HOME, score_as_left);
    if (saver->record_path && saver->record_descriptor >= 0)
        close(saver->record_descriptor);
    free(saver->record_path);
    saver->record_path = NULL;
}

bool saver_take_error(struct saver *saver, struct error *error)
{
    struct error *waiting = saver->error.message[0] ? &saver->error : &saver->writer.error;
    if (!waiting->message[0])
        return false;
    *error = *waiting;
    waiting->message[0] = '\0';
    return true;
}

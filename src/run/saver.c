#include "run/saver.h"

#include "base/files.h"
#include "base/memory.h"
#include "run/unfinished.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void fail_record(struct saver *saver, const char *what)
{
    error_set(&saver->error, "%s: %s", what, strerror(errno));
    error_about(&saver->error, saver->record_path);
}

static void close_record(struct saver *saver)
{
    if (saver->record_path && saver->record_descriptor >= 0)
        close(saver->record_descriptor);
    buffer_free(&saver->record_waiting);
    free(saver->record_path);
    saver->record_path = NULL;
}

/* The first run goes to FILE, and later ones to FILE with -2, -3 and so on before its ending. */
static void open_record(struct saver *saver)
{
    struct run_context *context = saver->context;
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
    if (saver->record_descriptor >= 0)
        return;
    fail_record(saver, "not recorded");
    close_record(saver);
}

static void begin(struct saver *saver, struct run_context *context, struct run_file file)
{
    saver->context = context;
    saver->file = file;
    saver->is_wanted = saver->is_failing = false;
    if (file.name[0])
        run_file_set_played(&saver->file, true);
    if (context->options.record[0])
        open_record(saver);
}

void saver_start(struct saver *saver, struct run_context *context, struct run_file file,
                 struct run_header header)
{
    begin(saver, context, file);
    if (file.name[0] || saver->record_path)
        replay_writer_start(&saver->writer, header);
}

void saver_resume(struct saver *saver, struct run_context *context, struct run_file file,
                  const struct replay *replay, const struct game *game)
{
    int length = replay->whole.offset;
    begin(saver, context, file);
    saver->is_wanted = true;
    replay_writer_resume(&saver->writer, replay->whole, game);
    if (!saver->record_path)
        return;
    if (pread(file.descriptor, buffer_room(&saver->record_waiting, length), (size_t)length, 0) ==
        length) {
        saver->record_waiting.length = length;
    } else {
        fail_record(saver, "not recorded");
        close_record(saver);
    }
}

static void take_from_writer(struct saver *saver)
{
    struct buffer *out = &saver->writer.out;
    if (saver->file.name[0])
        buffer_add(&saver->file.waiting, out->bytes, out->length);
    if (saver->record_path)
        buffer_add(&saver->record_waiting, out->bytes, out->length);
    out->length = 0;
}

void saver_write(struct saver *saver)
{
    struct error cause;
    if (saver->writer.out.length == 0)
        return;
    take_from_writer(saver);
    if (saver->writer.is_full)
        error_set(&saver->error, "the replay stops here, at 64 MB; leaving will end the run");
    if (saver->record_path)
        files_drain(saver->record_descriptor, &saver->record_waiting);
    if (!saver->is_wanted || saver->is_held || !saver->file.name[0])
        return;
    bool is_failing = !run_file_write(&saver->file, &cause);
    if (is_failing != saver->is_failing)
        records_tell(&saver->context->records, is_failing ? &cause : NULL);
    saver->is_failing = is_failing;
}

void saver_flush(struct saver *saver)
{
    replay_writer_flush(&saver->writer);
    saver_write(saver);
}

void saver_stop(struct saver *saver, struct shelved_run run)
{
    run.is_over |= saver->writer.is_full;
    replay_writer_end(&saver->writer, run.is_over ? CHUNK_END : CHUNK_BREAK);
    take_from_writer(saver);
    replay_writer_free(&saver->writer);
    if (saver->record_path && !files_drain(saver->record_descriptor, &saver->record_waiting))
        fail_record(saver, "the replay stops short");
    close_record(saver);
    if (!saver->is_wanted || !saver->file.name[0]) {
        run_file_close(&saver->file);
        return;
    }
    records_file(&saver->context->records, saver->file, run);
    saver->file = (struct run_file){0};
    if (!run.is_over)
        unfinished_make_room(&saver->context->records);
}

bool saver_take_error(struct saver *saver, struct error *error)
{
    if (!saver->error.message[0])
        return false;
    *error = saver->error;
    saver->error.message[0] = '\0';
    return true;
}

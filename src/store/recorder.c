#include "store/recorder.h"

#include "base/files.h"

#include <errno.h>
#include <string.h>

void recorder_add_file(struct recorder *recorder, int descriptor, const char *path)
{
    recorder->files[recorder->file_count++] = (struct recorder_file){descriptor, path};
}

static void write_out(struct recorder *recorder)
{
    bool is_full = recorder->cursor.offset > CHUNK_MOST_FILE_BYTES;
    for (int i = recorder->file_count - 1; i >= 0; i--) {
        struct recorder_file *file = &recorder->files[i];
        if (!is_full && files_write(file->descriptor, recorder->out.bytes, recorder->out.length))
            continue;
        error_set(&recorder->trouble, "the replay stops here: %s",
                  is_full ? "it has reached 64 MB" : strerror(errno));
        error_about(&recorder->trouble, file->path);
        *file = recorder->files[--recorder->file_count];
    }
    recorder->out.length = 0;
}

static void add_chunk(struct recorder *recorder, enum chunk_kind kind, int ticks,
                      struct buffer *plain)
{
    chunk_write(&recorder->out, &recorder->cursor, kind, ticks, plain);
    buffer_free(plain);
}

void recorder_start(struct recorder *recorder, struct run_header header)
{
    if (recorder->file_count == 0)
        return;
    struct buffer plain = {0};
    recorder->cursor = chunk_write_signature(&recorder->out);
    records_header(&(struct codec){.out = &plain}, &header);
    add_chunk(recorder, CHUNK_HEADER, 0, &plain);
}

void recorder_resume(struct recorder *recorder, struct chunk_cursor cursor, const struct game *game)
{
    recorder->cursor = cursor;
    recorder->mountain_end_x =
        game->mountain_count ? mountain_end_x(&game->mountains[game->mountain_count - 1]) : 0;
}

static void add_new_mountains(struct recorder *recorder, const struct game *game)
{
    for (int i = 0; i < game->mountain_count; i++) {
        if (mountain_end_x(&game->mountains[i]) <= recorder->mountain_end_x)
            continue;
        struct buffer plain = {0};
        struct mountain mountain = game->mountains[i];
        records_mountain(&(struct codec){.out = &plain}, &mountain);
        add_chunk(recorder, CHUNK_MOUNTAIN, 0, &plain);
        recorder->mountain_end_x = mountain_end_x(&mountain);
    }
}

void recorder_flush(struct recorder *recorder)
{
    if (recorder->tick_count > 0)
        add_chunk(recorder, CHUNK_TICKS, recorder->tick_count, &recorder->ticks);
    recorder->tick_count = 0;
    recorder->previous.status = (struct status){0};
    recorder->previous.sprite_count = 0;
    if (recorder->out.length > 0)
        write_out(recorder);
}

void recorder_leg(struct recorder *recorder, struct game_setup setup, const struct game *game)
{
    if (recorder->file_count == 0)
        return;
    if (recorder->tick_count > 0)
        recorder_flush(recorder);
    struct buffer plain = {0};
    struct stage stage = game->backdrop.stage ? *game->backdrop.stage : (struct stage){0};
    records_leg(&(struct codec){.out = &plain}, &setup, &stage, game->backdrop.game);
    add_chunk(recorder, CHUNK_LEG, 0, &plain);
    add_new_mountains(recorder, game);
    recorder_flush(recorder);
}

void recorder_tick(struct recorder *recorder, buttons_t buttons, const struct game *game,
                   const struct scene *scene)
{
    if (recorder->file_count == 0)
        return;
    struct codec codec = {.out = &recorder->ticks};
    add_new_mountains(recorder, game);
    codec_int(&codec, buttons, 0, UINT8_MAX);
    records_scene(&codec, &recorder->previous, scene);
    if (++recorder->tick_count == RECORDER_CHUNK_TICKS)
        recorder_flush(recorder);
}

void recorder_stop(struct recorder *recorder, enum chunk_kind kind)
{
    recorder_flush(recorder);
    if (recorder->file_count > 0) {
        add_chunk(recorder, kind, 0, &(struct buffer){0});
        write_out(recorder);
    }
    buffer_free(&recorder->ticks);
    buffer_free(&recorder->out);
    *recorder = (struct recorder){.trouble = recorder->trouble};
}

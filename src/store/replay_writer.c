#include "store/replay_writer.h"

static void add_chunk(struct replay_writer *writer, enum chunk_kind kind, int ticks,
                      struct buffer *plain)
{
    chunk_write(&writer->out, &writer->cursor, kind, ticks, plain);
    buffer_free(plain);
    writer->is_full = writer->cursor.offset > CHUNK_MOST_FILE_BYTES;
}

void replay_writer_start(struct replay_writer *writer, struct run_header header)
{
    struct buffer plain = {0};
    writer->is_on = true;
    writer->cursor = chunk_write_signature(&writer->out);
    replay_fields_header(&(struct codec){.out = &plain}, &header);
    add_chunk(writer, CHUNK_HEADER, 0, &plain);
}

void replay_writer_resume(struct replay_writer *writer, struct chunk_cursor cursor,
                          const struct game *game)
{
    writer->is_on = true;
    writer->cursor = cursor;
    writer->mountain_end_x =
        game->mountain_count ? mountain_end_x(&game->mountains[game->mountain_count - 1]) : 0;
}

void replay_writer_terms(struct replay_writer *writer, struct run_terms terms)
{
    if (!writer->is_on)
        return;
    struct buffer plain = {0};
    replay_fields_terms(&(struct codec){.out = &plain}, &terms);
    add_chunk(writer, CHUNK_TERMS, 0, &plain);
}

static void add_new_mountains(struct replay_writer *writer, const struct game *game)
{
    for (int i = 0; i < game->mountain_count; i++) {
        if (mountain_end_x(&game->mountains[i]) <= writer->mountain_end_x)
            continue;
        struct buffer plain = {0};
        struct mountain mountain = game->mountains[i];
        replay_fields_mountain(&(struct codec){.out = &plain}, &mountain);
        add_chunk(writer, CHUNK_MOUNTAIN, 0, &plain);
        writer->mountain_end_x = mountain_end_x(&mountain);
    }
}

void replay_writer_flush(struct replay_writer *writer)
{
    if (writer->tick_count > 0)
        add_chunk(writer, CHUNK_TICKS, writer->tick_count, &writer->ticks);
    writer->tick_count = 0;
    writer->previous.status = (struct status){0};
    writer->previous.sprite_count = 0;
}

void replay_writer_leg(struct replay_writer *writer, struct game_setup setup,
                       const struct game *game)
{
    if (!writer->is_on || writer->is_full)
        return;
    replay_writer_flush(writer);
    struct buffer plain = {0};
    struct stage stage = game->backdrop.stage ? *game->backdrop.stage : (struct stage){0};
    replay_fields_leg(&(struct codec){.out = &plain}, &setup, &stage, game->type->kind);
    add_chunk(writer, CHUNK_LEG, 0, &plain);
    add_new_mountains(writer, game);
}

void replay_writer_tick(struct replay_writer *writer, buttons_t buttons, const struct game *game,
                        const struct scene *scene)
{
    if (!writer->is_on || writer->is_full)
        return;
    struct codec codec = {.out = &writer->ticks};
    add_new_mountains(writer, game);
    codec_int(&codec, buttons, 0, UINT8_MAX);
    replay_fields_scene(&codec, &writer->previous, scene);
    if (++writer->tick_count == REPLAY_WRITER_CHUNK_TICKS)
        replay_writer_flush(writer);
}

void replay_writer_end(struct replay_writer *writer, enum chunk_kind kind)
{
    replay_writer_flush(writer);
    if (writer->is_on)
        add_chunk(writer, kind, 0, &(struct buffer){0});
}

void replay_writer_free(struct replay_writer *writer)
{
    buffer_free(&writer->ticks);
    buffer_free(&writer->out);
    *writer = (struct replay_writer){0};
}

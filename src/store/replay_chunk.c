#include "store/replay_chunk.h"

#include "base/maths.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

static const char SIGNATURE[] =
    "tumbledown replay\n"; /* and then the format's version, as a byte */
enum {
    SIGNATURE_BYTES = sizeof SIGNATURE,
    HEAD_BYTES = 10, /* kind, ticks, stored length, plain length */
    CHECKSUM_BYTES = 4,
    MOST_PLAIN_BYTES = 40 << 20,
    MOST_PACKING = 1100, /* deflate shrinks nothing further */
    LARGE_BYTES = 1 << 20,
};

static void put_word(uint8_t *to, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        to[i] = (uint8_t)(word >> 8 * i);
}

static uint32_t get_word(const uint8_t *from)
{
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
}

static void advance(struct chunk_cursor *cursor, const uint8_t *bytes, int count)
{
    cursor->checksum = (uint32_t)crc32(cursor->checksum, bytes, (uInt)count);
    cursor->offset += count;
}

struct chunk_cursor chunk_write_signature(struct buffer *out)
{
    struct chunk_cursor cursor = {0};
    buffer_add_text(out, SIGNATURE);
    buffer_add(out, (const uint8_t[]){CHUNK_FORMAT_VERSION}, 1);
    advance(&cursor, out->bytes + out->length - SIGNATURE_BYTES, SIGNATURE_BYTES);
    return cursor;
}

void chunk_write(struct buffer *out, struct chunk_cursor *cursor, enum chunk_kind kind, int ticks,
                 const struct buffer *plain)
{
    uLongf stored = compressBound((uLong)plain->length);
    uint8_t *head = buffer_room(out, HEAD_BYTES + (int)stored + CHECKSUM_BYTES);
    int level = plain->length > LARGE_BYTES ? Z_BEST_SPEED : 4;
    if (compress2(head + HEAD_BYTES, &stored, plain->bytes, (uLong)plain->length, level) != Z_OK)
        stored = 0; /* out of memory: the replay ends here when it is read */
    head[0] = (uint8_t)kind;
    head[1] = (uint8_t)ticks;
    put_word(head + 2, (uint32_t)stored);
    put_word(head + 6, (uint32_t)plain->length);
    advance(cursor, head, HEAD_BYTES + (int)stored);
    put_word(head + HEAD_BYTES + stored, cursor->checksum);
    cursor->offset += CHECKSUM_BYTES;
    out->length += HEAD_BYTES + (int)stored + CHECKSUM_BYTES;
}

bool chunk_read_signature(FILE *file, struct chunk_cursor *cursor, struct error *error)
{
    uint8_t start[SIGNATURE_BYTES];
    size_t length = fread(start, 1, sizeof start, file);
    if (length < sizeof start || memcmp(start, SIGNATURE, sizeof start - 1) != 0)
        return error_set(error, length == 0 ? "the file is empty" : "not a tumbledown replay");
    if (start[sizeof start - 1] > CHUNK_FORMAT_VERSION)
        return error_set(error, "a replay in format %d, which needs a newer tumbledown",
                         start[sizeof start - 1]);
    *cursor = (struct chunk_cursor){0};
    advance(cursor, start, sizeof start);
    return true;
}

enum chunk_result chunk_scan(FILE *file, struct chunk_cursor *cursor, struct chunk *chunk)
{
    uint8_t block[BUFSIZ];
    size_t length = fread(block, 1, HEAD_BYTES, file);
    if (length < HEAD_BYTES)
        return length == 0 ? CHUNK_NO_MORE : CHUNK_CUT_OFF;
    uint32_t stored = get_word(block + 2);
    uint32_t plain = get_word(block + 6);
    if (stored > CHUNK_MOST_FILE_BYTES || plain > MOST_PLAIN_BYTES || plain / MOST_PACKING > stored)
        return CHUNK_DAMAGED;
    struct chunk_cursor after = *cursor;
    advance(&after, block, HEAD_BYTES);
    *chunk =
        (struct chunk){(enum chunk_kind)block[0], block[1], after.offset, (int)stored, (int)plain};
    for (int left = (int)stored, count = 0; left > 0; left -= count) {
        count = (int)fread(block, 1, (size_t)min_int(left, sizeof block), file);
        if (count == 0)
            return CHUNK_CUT_OFF;
        advance(&after, block, count);
    }
    if (fread(block, 1, CHECKSUM_BYTES, file) < CHECKSUM_BYTES)
        return CHUNK_CUT_OFF;
    if (get_word(block) != after.checksum)
        return CHUNK_DAMAGED;
    *cursor = (struct chunk_cursor){after.offset + CHECKSUM_BYTES, after.checksum};
    return CHUNK_READ;
}

/* Returns zlib's verdict. */
static int unpack(FILE *file, const struct chunk *chunk, struct buffer *plain)
{
    plain->length = 0;
    uint8_t *bytes = buffer_room(plain, chunk->plain_bytes + chunk->stored_bytes);
    uint8_t *stored = bytes + chunk->plain_bytes;
    uLongf length = (uLongf)chunk->plain_bytes;
    if (pread(fileno(file), stored, (size_t)chunk->stored_bytes, chunk->offset) !=
        chunk->stored_bytes)
        return Z_ERRNO;
    int result = uncompress(bytes, &length, stored, (uLong)chunk->stored_bytes);
    plain->length = min_int((int)length, chunk->plain_bytes);
    return result;
}

bool chunk_unpack(FILE *file, const struct chunk *chunk, struct buffer *plain)
{
    bool is_whole = unpack(file, chunk, plain) == Z_OK;
    plain->length = is_whole ? plain->length : 0;
    return is_whole;
}

void chunk_unpack_start(FILE *file, struct chunk chunk, int bytes, struct buffer *plain)
{
    chunk.plain_bytes = min_int(chunk.plain_bytes, bytes);
    unpack(file, &chunk, plain);
}

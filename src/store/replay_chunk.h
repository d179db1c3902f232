/* A replay file is a signature and then chunks. Each is compressed alone, so a file that is cut
 * off loses only its last, and each has a checksum of the whole file so far. */
#ifndef TUMBLEDOWN_STORE_REPLAY_CHUNK_H
#define TUMBLEDOWN_STORE_REPLAY_CHUNK_H

#include "base/buffer.h"
#include "base/error.h"

#include <stdio.h>

enum { CHUNK_FORMAT_VERSION = 2, CHUNK_MOST_FILE_BYTES = 64 << 20 };

enum chunk_kind {
    CHUNK_HEADER = 'H',
    CHUNK_TERMS = 'P', /* on which it is played */
    CHUNK_LEG = 'L',
    CHUNK_MOUNTAIN = 'M',
    CHUNK_TICKS = 'T',
    CHUNK_BREAK = 'B', /* the player left, and may resume */
    CHUNK_END = 'E',
};

/* How far a file has been written or checked. */
struct chunk_cursor {
    int offset;
    uint32_t checksum;
};

struct chunk {
    enum chunk_kind kind;
    int ticks; /* that it holds */
    int offset, stored_bytes, plain_bytes;
};

enum chunk_result { CHUNK_READ, CHUNK_NO_MORE, CHUNK_CUT_OFF, CHUNK_DAMAGED };

struct chunk_cursor chunk_write_signature(struct buffer *out);
void chunk_write(struct buffer *out, struct chunk_cursor *cursor, enum chunk_kind kind, int ticks,
                 const struct buffer *plain);
bool chunk_read_signature(FILE *file, struct chunk_cursor *cursor, struct error *error);
/* Checks the chunk at the file's position, without unpacking it. Only success moves the cursor. */
enum chunk_result chunk_scan(FILE *file, struct chunk_cursor *cursor, struct chunk *chunk);
bool chunk_unpack(FILE *file, const struct chunk *chunk, struct buffer *plain);
/* As much of its start as that, or less if it cannot be read. */
void chunk_unpack_start(FILE *file, struct chunk chunk, int bytes, struct buffer *plain);

#endif

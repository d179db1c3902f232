/* Numbers and text as stored: a number is zigzagged, then written seven bits a byte, low first.
 * One function describes a record for both directions, so that the two cannot drift apart. */
#ifndef TUMBLEDOWN_STORE_CODEC_H
#define TUMBLEDOWN_STORE_CODEC_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>

/* Writes if `out` is set, and otherwise reads. Once broken, it reads the least value allowed. */
struct codec {
    struct buffer *out;
    const uint8_t *next, *end;
    bool is_broken;
};

struct codec codec_reader(const struct buffer *bytes);
/* Each takes the value to write, and returns the value written or read. */
int64_t codec_wide(struct codec *codec, int64_t value);
int codec_int(struct codec *codec, int value, int least, int most);
bool codec_flag(struct codec *codec, bool value);
/* For a number at a record's end, which is left out while it is 0. */
int codec_optional(struct codec *codec, int value, int most);
void codec_bytes(struct codec *codec, uint8_t *bytes, int count);
void codec_text(struct codec *codec, char *text, int capacity);

#endif

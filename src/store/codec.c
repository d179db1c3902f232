#include "store/codec.h"

#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER_BYTES = 10 };

struct codec codec_reader(const struct buffer *bytes)
{
    return (struct codec){.next = bytes->bytes,
                          .end = bytes->bytes ? bytes->bytes + bytes->length : NULL};
}

static void write_number(struct buffer *out, uint64_t bits)
{
    uint8_t *to = buffer_room(out, LONGEST_NUMBER_BYTES);
    for (; bits >= MORE; bits >>= 7)
        *to++ = (uint8_t)(bits | MORE);
    *to++ = (uint8_t)bits;
    out->length = (int)(to - out->bytes);
}

int64_t codec_wide(struct codec *codec, int64_t value)
{
    if (codec->out) {
        write_number(codec->out, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
        return value;
    }
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && codec->next < codec->end && !codec->is_broken; shift += 7) {
        bits |= (uint64_t)(*codec->next & ~MORE) << shift;
        if (*codec->next++ < MORE)
            return bits & 1 ? ~(int64_t)(bits >> 1) : (int64_t)(bits >> 1);
    }
    codec->is_broken = true;
    return 0;
}

int codec_int(struct codec *codec, int value, int least, int most)
{
    int64_t number = codec_wide(codec, value);
    codec->is_broken |= !codec->out && (number < least || number > most);
    return codec->is_broken ? least : (int)number;
}

bool codec_flag(struct codec *codec, bool value)
{
    return codec_int(codec, value, 0, 1);
}

int codec_optional(struct codec *codec, int value, int most)
{
    bool is_stored = codec->out ? value != 0 : codec->next < codec->end;
    return is_stored ? codec_int(codec, value, 0, most) : 0;
}

void codec_bytes(struct codec *codec, uint8_t *bytes, int count)
{
    if (codec->out) {
        buffer_add(codec->out, bytes, count);
    } else if (count > codec->end - codec->next) {
        codec->is_broken = true;
    } else if (count > 0) {
        memcpy(bytes, codec->next, (size_t)count);
        codec->next += count;
    }
}

void codec_text(struct codec *codec, char *text, int capacity)
{
    int length = codec_int(codec, codec->out ? (int)strlen(text) : 0, 0, capacity - 1);
    codec_bytes(codec, (uint8_t *)text, length);
    text[codec->is_broken ? 0 : length] = '\0';
}

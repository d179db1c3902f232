#include "term/sequence.h"

#include "base/maths.h"
#include "base/text.h"

enum { LARGEST_NUMBER = 0x110000 };

int sequence_read(struct sequence *sequence, const uint8_t *bytes, int length)
{
    *sequence = (struct sequence){0};
    int field = 0;
    int part = 0;
    for (int used = 0; used < length; used++) {
        uint8_t byte = bytes[used];
        if (byte < ' ' || byte > '~')
            return used;
        if (byte >= '@') {
            sequence->final = byte;
            sequence->count = min_int(field + 1, SEQUENCE_MOST_FIELDS);
            return used + 1;
        }
        if (byte >= '0' && byte <= '9' && field < SEQUENCE_MOST_FIELDS &&
            part < SEQUENCE_MOST_PARTS) {
            int *number = &sequence->fields[field][part];
            *number = min_int(*number * 10 + byte - '0', LARGEST_NUMBER);
        } else if (byte == ';' || byte == ':') {
            field += byte == ';';
            part = byte == ';' ? 0 : part + 1;
        } else if (byte >= '<') {
            sequence->leader = byte;
        }
    }
    return -1;
}

/* Whether more bytes could still make these a character. */
static bool is_unfinished(const uint8_t *bytes, int length)
{
    int whole = bytes[0] > 0xF4    ? 0
                : bytes[0] >= 0xF0 ? 4
                : bytes[0] >= 0xE0 ? 3
                : bytes[0] >= 0xC2 ? 2
                                   : 0;
    return length < whole && (length == 1 || bytes[length - 1] >> 6 == 2) &&
           (length < 3 || bytes[1] >> 6 == 2);
}

int sequence_read_character(uint32_t *character, const uint8_t *bytes, int length)
{
    return is_unfinished(bytes, length) ? -1 : max_int(text_decode(character, bytes, length), 1);
}

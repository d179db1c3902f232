#include "term/sequence.h"

#include "base/maths.h"

#include <uchar.h>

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

int sequence_read_character(uint32_t *character, const uint8_t *bytes, int length)
{
    char32_t decoded = bytes[0];
    size_t used = decoded < 0x80
                      ? 1
                      : mbrtoc32(&decoded, (const char *)bytes, (size_t)length, &(mbstate_t){0});
    if (used == (size_t)-2)
        return -1;
    *character = used > (size_t)length ? 0 : decoded;
    return used > (size_t)length ? 1 : (int)used;
}

#include "base/buffer.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

uint8_t *buffer_room(struct buffer *buffer, int count)
{
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->length + count, 1);
    return buffer->bytes + buffer->length;
}

void buffer_add(struct buffer *buffer, const void *bytes, int count)
{
    if (count == 0)
        return;
    memcpy(buffer_room(buffer, count), bytes, (size_t)count);
    buffer->length += count;
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, (int)strlen(text));
}

void buffer_drop_front(struct buffer *buffer, int count)
{
    buffer->length -= count;
    if (buffer->length > 0)
        memmove(buffer->bytes, buffer->bytes + count, (size_t)buffer->length);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

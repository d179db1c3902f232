/* Bytes that grow at the end. A zeroed buffer is an empty one. */
#ifndef TUMBLEDOWN_BASE_BUFFER_H
#define TUMBLEDOWN_BASE_BUFFER_H

#include <stdint.h>

struct buffer {
    uint8_t *bytes;
    int length, capacity;
};

/* Makes room for `count` more bytes and returns where they go. The caller adds to `length`. */
uint8_t *buffer_room(struct buffer *buffer, int count);
void buffer_add(struct buffer *buffer, const void *bytes, int count);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_drop_front(struct buffer *buffer, int count);
void buffer_free(struct buffer *buffer);

#endif

/* Allocation that never returns NULL: with no memory left the program says so and aborts. */
#ifndef TUMBLEDOWN_BASE_MEMORY_H
#define TUMBLEDOWN_BASE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns `items`, moved if need be, with room for `count` of them. Doubles *capacity to grow. */
void *memory_reserve(void *items, int *capacity, int count, size_t size)
    __attribute__((returns_nonnull));
/* A formatted string that the caller frees. */
char *memory_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

char *memory_format_list(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0), returns_nonnull));

#endif

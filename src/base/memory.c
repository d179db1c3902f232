#include "base/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("tumbledown: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(items, count * size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_zeroed(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *memory_reserve(void *items, int *capacity, int count, size_t size)
{
    if (items && count <= *capacity)
        return items;
    *capacity = 2 * count + 16;
    return memory_resize(items, (size_t)*capacity, size);
}

char *memory_format_list(const char *format, va_list arguments)
{
    char *text = NULL;
    int length = vasprintf(&text, format, arguments);
    return checked(length < 0 ? NULL : text);
}

char *memory_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_format_list(format, arguments);
    va_end(arguments);
    return text;
}

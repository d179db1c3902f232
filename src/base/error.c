#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SUBJECT_MOST_BYTES = 400 };

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_about(struct error *error, const char *subject)
{
    struct error cause = *error;
    size_t length = strlen(subject);
    if (length > SUBJECT_MOST_BYTES)
        return error_set(error, "...%s: %s", subject + length - SUBJECT_MOST_BYTES, cause.message);
    return error_set(error, "%s: %s", subject, cause.message);
}

void error_print(const struct error *error)
{
    fflush(stdout);
    fputs("tumbledown: ", stderr);
    text_print(stderr, error->message);
    fputc('\n', stderr);
}

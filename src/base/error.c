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

static FILE *redirected;

void error_print_to(FILE *stream)
{
    redirected = stream;
}

void error_print(const struct error *error)
{
    FILE *stream = redirected ? redirected : stderr;
    fflush(stdout);
    fputs("tumbledown: ", stream);
    text_print(stream, error->message);
    fputc('\n', stream);
}

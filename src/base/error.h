/* A failure's cause, carried up to the one place that prints it. */
#ifndef TUMBLEDOWN_BASE_ERROR_H
#define TUMBLEDOWN_BASE_ERROR_H

#include <stdbool.h>
#include <stdio.h>

enum { ERROR_CAPACITY = 1024 };

struct error {
    char message[ERROR_CAPACITY];
};

/* Both return false, so that a caller can fail with `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Turns "cause" into "subject: cause". A long subject loses its start, never the cause. */
bool error_about(struct error *error, const char *subject);
/* The one place that prints errors: on standard error, as plain text, after the program's name. */
void error_print(const struct error *error);
/* For a process whose user is not at its standard error. */
void error_print_to(FILE *stream);

#endif

/* A small text file, line by line, with any kind of line end and with or without a BOM. */
#ifndef TUMBLEDOWN_BASE_TEXT_FILE_H
#define TUMBLEDOWN_BASE_TEXT_FILE_H

#include "base/error.h"

#include <stdio.h>

struct text_file {
    char *bytes, *next;
    int length;
    int line_number; /* of the line last returned, from 1 */
};

/* Free it whether or not this succeeds. */
bool text_file_read(struct text_file *text, FILE *file, int most_bytes, struct error *error);
/* Without its end, for the caller to cut up; or NULL. */
char *text_file_next_line(struct text_file *text);
void text_file_free(struct text_file *text);

#endif

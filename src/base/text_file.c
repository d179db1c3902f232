#include "base/text_file.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool text_file_read(struct text_file *text, FILE *file, int most_bytes, struct error *error)
{
    *text = (struct text_file){.bytes = memory_resize(NULL, (size_t)most_bytes + 2, 1)};
    size_t length = fread(text->bytes, 1, (size_t)most_bytes + 1, file);
    text->bytes[length] = '\0';
    text->length = (int)length;
    text->next = text->bytes + (strncmp(text->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    if (length > (size_t)most_bytes)
        return error_set(error, "too large: the most is %d MB", most_bytes >> 20);
    if (memchr(text->bytes, '\0', length))
        return error_set(error, "not text in UTF-8; save it as that, not as UTF-16 or a workbook");
    return true;
}

char *text_file_next_line(struct text_file *text)
{
    char *line = text->next;
    char *end = line + strcspn(line, "\r\n");
    if (*line == '\0')
        return NULL;
    text->next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    text->line_number++;
    *end = '\0';
    return line;
}

void text_file_free(struct text_file *text)
{
    free(text->bytes);
    *text = (struct text_file){0};
}

/* Text from outside, such as a file's name, made safe to show. Needs a UTF-8 LC_CTYPE. */
#ifndef TUMBLEDOWN_BASE_TEXT_H
#define TUMBLEDOWN_BASE_TEXT_H

#include <stdint.h>
#include <stdio.h>

/* Takes one character off *text. Controls and broken bytes come back as '?'; the end as 0. */
uint32_t text_next(const char **text);
int text_length(const char *text);
void text_print(FILE *stream, const char *text);

#endif

/* UTF-8 text, whatever the locale. Text from outside, such as a file's name, is made safe to show.
 */
#ifndef TUMBLEDOWN_BASE_TEXT_H
#define TUMBLEDOWN_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { TEXT_LETTER_CAPACITY = 5 };

/* Takes one character off *text. Controls and broken bytes come back as '?'; the end as 0. */
uint32_t text_next(const char **text);
int text_length(const char *text);
void text_print(FILE *stream, const char *text);

/* Returns the bytes used, or 0 if they do not begin with a whole character. */
int text_decode(uint32_t *letter, const uint8_t *bytes, int length);
/* With a NUL after it. Returns its length. */
int text_encode(char bytes[TEXT_LETTER_CAPACITY], uint32_t letter);
bool text_is_printable(uint32_t letter);
/* In cells. */
int text_width(uint32_t letter);
uint32_t text_lower(uint32_t letter);
uint32_t text_upper(uint32_t letter);

#endif

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

uint32_t text_next(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    if (**text == '\0')
        return 0;
    uint32_t letter = 0;
    int used =
        text_decode(&letter, (const uint8_t *)*text, (int)strnlen(*text, TEXT_LETTER_CAPACITY));
    *text += used ? used : 1;
    return text_is_printable(letter) ? letter : '?';
}

int text_length(const char *text)
{
    int length = 0;
    while (text_next(&text))
        length++;
    return length;
}

void text_print(FILE *stream, const char *text)
{
    for (uint32_t letter = text_next(&text); letter; letter = text_next(&text)) {
        char bytes[TEXT_LETTER_CAPACITY];
        text_encode(bytes, letter);
        fputs(bytes, stream);
    }
}

int text_decode(uint32_t *letter, const uint8_t *bytes, int length)
{
    utf8proc_int32_t decoded = 0;
    int used = (int)utf8proc_iterate(bytes, length, &decoded);
    *letter = used > 0 ? (uint32_t)decoded : 0;
    return used > 0 ? used : 0;
}

int text_encode(char bytes[TEXT_LETTER_CAPACITY], uint32_t letter)
{
    int length = (int)utf8proc_encode_char((utf8proc_int32_t)letter, (utf8proc_uint8_t *)bytes);
    bytes[length] = '\0';
    return length;
}

bool text_is_printable(uint32_t letter)
{
    utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)letter);
    return kind != UTF8PROC_CATEGORY_CN && kind != UTF8PROC_CATEGORY_CC &&
           kind != UTF8PROC_CATEGORY_CS && kind != UTF8PROC_CATEGORY_ZL &&
           kind != UTF8PROC_CATEGORY_ZP;
}

int text_width(uint32_t letter)
{
    return utf8proc_charwidth((utf8proc_int32_t)letter);
}

uint32_t text_lower(uint32_t letter)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)letter);
}

uint32_t text_upper(uint32_t letter)
{
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)letter);
}

#include "base/text.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

uint32_t text_next(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    mbstate_t state = {0};
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, *text, strnlen(*text, MB_LEN_MAX) + 1, &state);
    if (length == 0)
        return 0;
    bool broken = length > MB_LEN_MAX;
    *text += broken ? 1 : length;
    return !broken && iswprint((wint_t)letter) ? (uint32_t)letter : '?';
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
    for (uint32_t letter = text_next(&text); letter; letter = text_next(&text))
        fprintf(stream, "%lc", (wint_t)letter);
}

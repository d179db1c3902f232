#include "store/label.h"

#include "base/text.h"

#include <string.h>

void label_clean(char label[LABEL_CAPACITY], const char *text, int most_letters)
{
    size_t length = 0;
    size_t visible_length = 0;
    for (int letters = 0; letters < most_letters && *text && length + 6 < LABEL_CAPACITY;) {
        const char *start = text;
        uint32_t letter = text_next(&text);
        if ((letter > '~' && text_width(letter) < 1) || (letter == ' ' && length == 0))
            continue;
        if (length == 0 && letter <= '~' && strchr("=+-@", (int)letter)) {
            label[length++] = '\'';
            letters++;
        }
        if (letter <= '~')
            label[length++] = (char)(letter == '"' ? '\'' : letter);
        for (; letter > '~' && start < text; start++)
            label[length++] = *start;
        visible_length = letter == ' ' ? visible_length : length;
        letters++;
    }
    label[visible_length] = '\0';
}

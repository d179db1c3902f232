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

/* As C libraries count, by which most terminals go: a vowel sign that takes room has a cell. */
static int columns_added(uint32_t letter, int columns_so_far)
{
    enum { AS_EMOJI = 0xFE0F };
    if (letter == AS_EMOJI)
        return columns_so_far == 1;
    return utf8proc_category((utf8proc_int32_t)letter) == UTF8PROC_CATEGORY_MC
               ? 1
               : utf8proc_charwidth((utf8proc_int32_t)letter);
}

static bool is_joined(uint32_t letter, const char *rest, utf8proc_int32_t *state)
{
    bool are_ascii = letter <= '~' && (uint8_t)*rest <= '~';
    return *rest && !are_ascii &&
           !utf8proc_grapheme_break_stateful((utf8proc_int32_t)letter,
                                             (utf8proc_int32_t)text_next(&rest), state);
}

bool text_next_cluster(const char **text, struct text_cluster *cluster)
{
    utf8proc_int32_t state = 0;
    int length = 0;
    cluster->columns = 0;
    for (bool goes_on = **text; goes_on;) {
        uint32_t letter = text_next(text);
        int columns = letter <= '~' ? 1 : columns_added(letter, cluster->columns);
        if (length + TEXT_LETTER_CAPACITY <= TEXT_CLUSTER_CAPACITY &&
            cluster->columns + columns <= TEXT_CLUSTER_MOST_COLUMNS) {
            length += text_encode(cluster->bytes + length, letter);
            cluster->columns += columns;
        }
        goes_on = is_joined(letter, *text, &state);
    }
    return length > 0;
}

int text_count_clusters(const char *text)
{
    int count = 0;
    for (struct text_cluster cluster; text_next_cluster(&text, &cluster);)
        count++;
    return count;
}

int text_columns(const char *text)
{
    int columns = 0;
    for (struct text_cluster cluster; text_next_cluster(&text, &cluster);)
        columns += cluster.columns;
    return columns;
}

int text_fit(const char *text, int columns)
{
    const char *end = text;
    struct text_cluster cluster;
    for (const char *next = text;
         text_next_cluster(&next, &cluster) && (columns -= cluster.columns) >= 0;)
        end = next;
    return (int)(end - text);
}

int text_padding(const char *text, int columns)
{
    int spare = columns - text_columns(text);
    return spare > 0 ? spare : 0;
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

uint32_t text_lower(uint32_t letter)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)letter);
}

uint32_t text_upper(uint32_t letter)
{
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)letter);
}

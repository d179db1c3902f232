#include "store/name.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const char FORMULA_STARTS[] = "=+-@";
enum { NON_JOINER = 0x200C, JOINER = 0x200D, BLANK_BRAILLE = 0x2800, FIRST_TAG = 0xE0020 };

/* Takes over what utf8proc made. */
static char *or_empty(utf8proc_uint8_t *mapped)
{
    return mapped ? (char *)mapped : memory_format("%s", "");
}

static bool is_space(const utf8proc_property_t *property, uint32_t letter)
{
    bool is_filler = property->ignorable && property->category == UTF8PROC_CATEGORY_LO;
    return property->category == UTF8PROC_CATEGORY_ZS || is_filler || letter == BLANK_BRAILLE;
}

/* Joiners spell Persian, Indic scripts and emoji, and tags spell flags. */
static bool is_unwanted(const utf8proc_property_t *property, uint32_t letter)
{
    return property->category == UTF8PROC_CATEGORY_CF && letter != NON_JOINER && letter != JOINER &&
           letter < FIRST_TAG;
}

/* The caller frees it. */
static char *composed(const char *text)
{
    struct buffer kept = {0};
    for (uint32_t letter = 0; (letter = text_next(&text));) {
        const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)letter);
        if (!is_unwanted(property, letter))
            kept.length += text_encode((char *)buffer_room(&kept, TEXT_LETTER_CAPACITY),
                                       is_space(property, letter) ? ' ' : letter);
    }
    buffer_add(&kept, "", 1);
    char *result = or_empty(utf8proc_NFC(kept.bytes));
    buffer_free(&kept);
    return result;
}

static void clean(char name[NAME_CAPACITY], const char *text, int letters, int columns)
{
    char *whole = composed(text);
    const char *rest = whole;
    size_t length = 0;
    for (struct text_cluster cluster; letters > 0 && text_next_cluster(&rest, &cluster);) {
        bool is_gap = cluster.bytes[0] == ' ';
        size_t bytes = is_gap ? 1 : strlen(cluster.bytes);
        if (cluster.columns == 0 || (is_gap && (length == 0 || name[length - 1] == ' ')))
            continue;
        letters--;
        columns -= cluster.columns;
        if (columns < 0 || length + bytes >= NAME_CAPACITY)
            break;
        memcpy(name + length, cluster.bytes, bytes);
        length += bytes;
    }
    name[length - (length > 0 && name[length - 1] == ' ')] = '\0';
    free(whole);
}

void name_clean(char name[NAME_CAPACITY], const char *text)
{
    clean(name, text, INT_MAX, INT_MAX);
}

bool name_of_player(char name[NAME_CAPACITY], const char *text)
{
    clean(name, text, NAME_MOST_LETTERS, NAME_MOST_COLUMNS);
    return name[0] != '\0';
}

char *name_fold(const char *name)
{
    return or_empty(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name));
}

static bool starts_formula(const char *text)
{
    return text[0] && strchr(FORMULA_STARTS, text[0]);
}

struct name_guarded name_guard(const char *name)
{
    struct name_guarded guarded;
    snprintf(guarded.text, sizeof guarded.text, "%s%s", starts_formula(name) ? "'" : "", name);
    for (char *quote = guarded.text; (quote = strchr(quote, '"'));)
        *quote = '\'';
    return guarded;
}

const char *name_without_guard(const char *guarded)
{
    return guarded + (guarded[0] == '\'' && starts_formula(guarded + 1));
}

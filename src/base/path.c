#include "base/path.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int path_stem_length(const char *path)
{
    const char *dot = strrchr(path_base_name(path), '.');
    return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

char *path_beside(const char *path, const char *name)
{
    return memory_format("%.*s%s", name[0] == '/' ? 0 : (int)(path_base_name(path) - path), path,
                         name);
}

/* Takes a number off each. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    int a_digits = (int)strspn(*a, DIGITS);
    int b_digits = (int)strspn(*b, DIGITS);
    int order = a_digits != b_digits ? a_digits - b_digits : strncmp(*a, *b, (size_t)a_digits);
    *a += a_digits;
    *b += b_digits;
    return order;
}

/* The dot comes first, so that "a.png" goes before "a-2.png". */
static int rank_of(char letter)
{
    return letter == '.' ? 1 : tolower((unsigned char)letter);
}

int path_compare_naturally(const char *a, const char *b)
{
    int order = 0;
    for (const char *x = a, *y = b; order == 0 && (*x || *y);)
        order = strspn(x, DIGITS) && strspn(y, DIGITS) ? compare_numbers(&x, &y)
                                                       : rank_of(*x++) - rank_of(*y++);
    return order ? order : strcmp(a, b);
}

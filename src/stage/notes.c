#include "stage/notes.h"

#include <stdlib.h>

void notes_add(struct notes *notes, char *line)
{
    if (notes->count < NOTES_MOST)
        notes->lines[notes->count++] = line;
    else
        free(line);
}

void notes_free(struct notes *notes)
{
    while (notes->count > 0)
        free(notes->lines[--notes->count]);
}

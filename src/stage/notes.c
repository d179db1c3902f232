#include "stage/notes.h"

#include "base/memory.h"

#include <stdlib.h>

void notes_add(struct notes *notes, enum note_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notes->items =
        memory_reserve(notes->items, &notes->capacity, notes->count + 1, sizeof *notes->items);
    notes->items[notes->count++] = (struct note){kind, memory_format_list(format, arguments)};
    va_end(arguments);
}

void notes_move(struct notes *to, struct notes *from)
{
    for (int i = 0; i < from->count; i++)
        notes_add(to, from->items[i].kind, "%s", from->items[i].text);
    notes_free(from);
}

void notes_free(struct notes *notes)
{
    while (notes->count > 0)
        free(notes->items[--notes->count].text);
    free(notes->items);
    *notes = (struct notes){0};
}

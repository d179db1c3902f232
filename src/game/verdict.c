#include "game/verdict.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *verdict_word(enum ruling ruling)
{
    static const char *const words[] = {[RULING_UNDECIDED] = "undecided",
                                        [RULING_CANNOT_BE_WON] = "cannot be won",
                                        [RULING_OK] = "ok"};
    return words[ruling];
}

void verdict_rule(struct verdict *verdict, enum ruling ruling, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    verdict->ruling = ruling;
    vsnprintf(verdict->summary, sizeof verdict->summary, format, arguments);
    va_end(arguments);
}

void verdict_add_point(struct point_list *points, struct point point)
{
    points->items =
        memory_reserve(points->items, &points->capacity, points->count + 1, sizeof point);
    points->items[points->count++] = point;
}

void verdict_list(struct verdict *verdict, const char *name, const struct point_list *places,
                  const char *remark)
{
    char list[32 * (NOTES_MOST_ALIKE + 1)] = "";
    size_t used = 0;
    for (int i = 0; i < min_int(places->count, NOTES_MOST_ALIKE); i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%sx=%d y=%d", i ? ", " : "",
                                 places->items[i].x, places->items[i].y);
    if (places->count > NOTES_MOST_ALIKE)
        snprintf(list + used, sizeof list - used, " and %d more", places->count - NOTES_MOST_ALIKE);
    const char *way = strstr(name, " going");
    int noun = (int)(way ? (size_t)(way - name) : strlen(name));
    if (places->count > 0)
        notes_add(&verdict->notes, NOTE_FOUND, "%d %.*s%s%s at %s%s", places->count, noun, name,
                  places->count == 1 ? "" : "s", name + noun, list, remark);
}

void verdict_free(struct verdict *verdict)
{
    notes_free(&verdict->notes);
    free(verdict->trail.items);
    free(verdict->reach.items);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        free(verdict->things[paint].items);
    *verdict = (struct verdict){0};
}

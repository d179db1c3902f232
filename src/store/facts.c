#include "store/facts.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct fact *find(const struct facts *facts, const char *kind, const char *subject)
{
    size_t length = strlen(kind);
    for (int i = 0; i < facts->count; i++)
        if (strncmp(facts->items[i].name, kind, length) == 0 &&
            strcmp(facts->items[i].name + length, subject) == 0)
            return &facts->items[i];
    return NULL;
}

static struct fact *put(struct facts *facts, const char *kind, const char *subject,
                        const char *value)
{
    struct fact *fact = find(facts, kind, subject);
    if (!fact) {
        facts->items =
            memory_reserve(facts->items, &facts->capacity, facts->count + 1, sizeof *fact);
        fact = &facts->items[facts->count++];
        *fact = (struct fact){.name = memory_format("%s%s", kind, subject)};
    }
    free(fact->value);
    fact->value = memory_format("%s", value);
    return fact;
}

void facts_load(struct facts *facts, struct database *database, int64_t player)
{
    for (struct rows rows = database_read(
             database, "SELECT name, value FROM facts WHERE player = ?1", VALUES(NUMBER(player)));
         rows_next(&rows);) {
        char name[2 * NAME_CAPACITY];
        char value[2 * NAME_CAPACITY];
        rows_text(&rows, name, sizeof name);
        rows_text(&rows, value, sizeof value);
        const struct fact *fact = find(facts, name, "");
        if (!fact || !fact->is_unsaved)
            put(facts, name, "", value);
    }
}

/* An operator may have removed the player meanwhile. */
void facts_write(struct database *database, int64_t player, const char *name, const char *value)
{
    database_run(database, "REPLACE INTO facts SELECT id, ?2, ?3 FROM players WHERE id = ?1",
                 VALUES(NUMBER(player), TEXT(name), TEXT(value)));
}

bool facts_save(struct facts *facts, struct database *database, int64_t player, struct error *error)
{
    if (!facts->has_unsaved)
        return true;
    database_begin(database);
    for (int i = 0; i < facts->count; i++)
        if (facts->items[i].is_unsaved)
            facts_write(database, player, facts->items[i].name, facts->items[i].value);
    facts->has_unsaved = !database_commit(database, error);
    for (int i = 0; i < facts->count; i++)
        facts->items[i].is_unsaved &= facts->has_unsaved;
    return !facts->has_unsaved;
}

void facts_free(struct facts *facts)
{
    for (int i = 0; i < facts->count; i++) {
        free(facts->items[i].name);
        free(facts->items[i].value);
    }
    free(facts->items);
    *facts = (struct facts){0};
}

const char *facts_text(const struct facts *facts, const char *kind, const char *subject)
{
    const struct fact *fact = find(facts, kind, subject);
    return fact ? fact->value : "";
}

int64_t facts_number(const struct facts *facts, const char *kind, const char *subject)
{
    return strtoll(facts_text(facts, kind, subject), NULL, 10);
}

void facts_set_text(struct facts *facts, const char *kind, const char *subject, const char *value)
{
    if (strcmp(facts_text(facts, kind, subject), value) != 0)
        facts->has_unsaved = put(facts, kind, subject, value)->is_unsaved = true;
}

void facts_set_number(struct facts *facts, const char *kind, const char *subject, int64_t value)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, value);
    if (facts_number(facts, kind, subject) != value)
        facts_set_text(facts, kind, subject, text);
}

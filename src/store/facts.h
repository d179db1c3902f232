/* What belongs to a player besides runs: progress, settings, and what was learnt about their
 * keyboard. All of it is held in memory, so a change counts at once and is written when it can be.
 */
#ifndef TUMBLEDOWN_STORE_FACTS_H
#define TUMBLEDOWN_STORE_FACTS_H

#include "store/database.h"
#include "store/name.h"

/* A fact's name is one of these, or one and then a stage's name. */
#define FACT_NAME "name"
#define FACT_RELAXED "relaxed"
#define FACT_REPEAT_DELAY "repeat delay"
#define FACT_REPEAT_PERIOD "repeat period"
#define FACT_REACHED "reached "

/* A zeroed one is empty. */
struct facts {
    struct fact {
        char *name, *value;
        bool is_unsaved;
    } * items;
    int count, capacity;
    bool has_unsaved;
};

/* Keeps any that have been set and not yet saved. */
void facts_load(struct facts *facts, struct database *database, int64_t player);
/* In a transaction of its own. */
bool facts_save(struct facts *facts, struct database *database, int64_t player,
                struct error *error);
void facts_free(struct facts *facts);
/* Straight into the database. */
void facts_write(struct database *database, int64_t player, const char *name, const char *value);

/* `subject` may be empty. What is not known is "", or 0. */
const char *facts_text(const struct facts *facts, const char *kind, const char *subject);
int64_t facts_number(const struct facts *facts, const char *kind, const char *subject);
void facts_set_text(struct facts *facts, const char *kind, const char *subject, const char *value);
void facts_set_number(struct facts *facts, const char *kind, const char *subject, int64_t value);

#endif

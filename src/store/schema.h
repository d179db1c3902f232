/* The database's tables. docs/formats.md describes them. */
#ifndef TUMBLEDOWN_STORE_SCHEMA_H
#define TUMBLEDOWN_STORE_SCHEMA_H

/* Step N is the statements, ending in NULL, that bring version N to N + 1. A released step never
 * changes. */
extern const char *const *const schema_steps[];
extern const int schema_version;

#endif

/* An XML file as a tree, within limits that no map from Tiled comes near. */
#ifndef TUMBLEDOWN_STAGE_XML_H
#define TUMBLEDOWN_STAGE_XML_H

#include "base/buffer.h"
#include "base/error.h"

#include <stdio.h>

enum { XML_MOST_BYTES = 16 << 20, XML_MOST_DEPTH = 32, XML_MOST_ELEMENTS = 500000 };

struct element {
    char *words; /* its name, and then each attribute's name and value; all ended by NULs */
    int attribute_count, line;
    struct buffer text;
    struct element *first_child, *last_child, *next, *parent;
};

/* The root, for xml_free(); or NULL with the cause and its line. */
struct element *xml_read(FILE *file, struct error *error);
void xml_free(struct element *element);
bool xml_is(const struct element *element, const char *name);
/* The first with that name, or NULL. */
const struct element *xml_child(const struct element *element, const char *name);
/* An attribute's value, or `usual` if it has none. */
const char *xml_text(const struct element *element, const char *name, const char *usual);
/* Leaves *number as it is if there is no such attribute, and rounds it if there is. */
bool xml_number(const struct element *element, const char *name, int least, int most, int *number,
                struct error *error);
/* Like error_set(), with the element's line in front. */
bool xml_fail(const struct element *element, struct error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif

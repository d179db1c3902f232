#include "stage/xml.h"

#include "base/maths.h"
#include "base/memory.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 20 };

struct builder {
    XML_Parser parser;
    struct element top; /* whose child is the root */
    struct element *open;
    int depth, count;
    bool has_refused;
    struct error *error;
};

static void refuse(struct builder *builder, const char *cause, int limit)
{
    error_set(builder->error, limit ? "line %lu: %s %d" : "line %lu: %s",
              (unsigned long)XML_GetCurrentLineNumber(builder->parser), cause, limit);
    builder->has_refused = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void XMLCALL on_start(void *context, const XML_Char *name, const XML_Char **attributes)
{
    struct builder *builder = context;
    struct element *parent = builder->open;
    struct element *element = memory_zeroed(1, sizeof *element);
    struct buffer words = {0};
    buffer_add(&words, name, (int)strlen(name) + 1);
    int count = 0;
    for (; attributes[count]; count++)
        buffer_add(&words, attributes[count], (int)strlen(attributes[count]) + 1);
    *element = (struct element){.words = (char *)words.bytes,
                                .attribute_count = count / 2,
                                .line = (int)XML_GetCurrentLineNumber(builder->parser),
                                .parent = parent};
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
    builder->open = parent->last_child = element;
    if (++builder->depth > XML_MOST_DEPTH)
        refuse(builder, "nested too deeply: the most levels are", XML_MOST_DEPTH);
    else if (++builder->count > XML_MOST_ELEMENTS)
        refuse(builder, "too many elements: the most is", XML_MOST_ELEMENTS);
}

static void XMLCALL on_end(void *context, const XML_Char *name)
{
    (void)name;
    struct builder *builder = context;
    builder->open = builder->open->parent;
    builder->depth--;
}

static void XMLCALL on_text(void *context, const XML_Char *text, int length)
{
    buffer_add(&((struct builder *)context)->open->text, text, length);
}

/* Entities and default attributes are how a small file expands into a huge one. */
static void XMLCALL on_doctype(void *context, const XML_Char *name, const XML_Char *system,
                               const XML_Char *public, int has_declarations)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_declarations)
        refuse(context, "a DOCTYPE that declares entities is not supported", 0);
}

static bool parse(struct builder *builder, FILE *file)
{
    for (int total = 0, length = BLOCK_BYTES; length == BLOCK_BYTES;) {
        void *block = XML_GetBuffer(builder->parser, BLOCK_BYTES);
        length = block ? (int)fread(block, 1, BLOCK_BYTES, file) : 0;
        total += length;
        if (total == 0)
            return error_set(builder->error, "the file is empty");
        if (total > XML_MOST_BYTES)
            return error_set(builder->error, "too large: the most is %d MB", XML_MOST_BYTES >> 20);
        if (XML_ParseBuffer(builder->parser, length, length < BLOCK_BYTES) != XML_STATUS_OK)
            return !builder->has_refused &&
                   error_set(builder->error, "line %lu: not XML as Tiled saves it: %s",
                             (unsigned long)XML_GetCurrentLineNumber(builder->parser),
                             XML_ErrorString(XML_GetErrorCode(builder->parser)));
    }
    return true;
}

struct element *xml_read(FILE *file, struct error *error)
{
    struct builder builder = {.parser = XML_ParserCreate(NULL), .error = error};
    builder.open = &builder.top;
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    bool is_parsed = parse(&builder, file);
    XML_ParserFree(builder.parser);
    struct element *root = builder.top.first_child;
    if (root)
        root->parent = NULL;
    if (!is_parsed)
        xml_free(root);
    return is_parsed ? root : NULL;
}

void xml_free(struct element *element)
{
    while (element) {
        if (element->first_child) { /* its children take their turn right after it */
            element->last_child->next = element->next;
            element->next = element->first_child;
        }
        struct element *next = element->next;
        free(element->words);
        buffer_free(&element->text);
        free(element);
        element = next;
    }
}

bool xml_is(const struct element *element, const char *name)
{
    return strcmp(element->words, name) == 0;
}

const struct element *xml_child(const struct element *element, const char *name)
{
    const struct element *child = element->first_child;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

const char *xml_text(const struct element *element, const char *name, const char *usual)
{
    const char *word = element->words;
    for (int i = 0; i < element->attribute_count; i++) {
        const char *key = word + strlen(word) + 1;
        word = key + strlen(key) + 1;
        if (strcmp(key, name) == 0)
            return word;
    }
    return usual;
}

bool xml_number(const struct element *element, const char *name, int least, int most, int *number,
                struct error *error)
{
    const char *text = xml_text(element, name, NULL);
    char *end = NULL;
    double value = text ? strtod(text, &end) : *number;
    if ((text && (end == text || *end)) || !(value >= least && value <= most))
        return xml_fail(element, error, "the %s's %s is '%.20s', not a number from %d to %d",
                        element->words, name, text ? text : "", least, most);
    *number = round_int(value);
    return true;
}

bool xml_fail(const struct element *element, struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = memory_format_list(format, arguments);
    va_end(arguments);
    error_set(error, "line %d: %s", element->line, cause);
    free(cause);
    return false;
}

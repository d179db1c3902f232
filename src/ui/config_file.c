#include "ui/config_file.h"

#include "base/files.h"
#include "base/text_file.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { MOST_BYTES = 1 << 20 };

static char *trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* Quotes keep a value as it is. Outside them, a '#' after a space begins a comment. */
static char *clean_value(char *value)
{
    char *close = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (close) {
        *close = '\0';
        return value + 1;
    }
    for (char *at = value; *at; at++)
        if (*at == '#' && (at == value || at[-1] == ' ' || at[-1] == '\t')) {
            *at = '\0';
            break;
        }
    return trim(value);
}

static bool read_line(struct options *options, char *line, struct error *error)
{
    line = trim(line);
    if (*line == '\0' || *line == '#' || *line == ';' || (*line == '[' && strchr(line, ']')))
        return true;
    char *name = line + strspn(line, "-");
    size_t length = strcspn(name, " \t=:");
    char *value = name + length + strspn(name + length, " \t");
    value = clean_value(trim(value + (*value == '=' || *value == ':')));
    for (const struct option_entry *entry = option_entries;
         entry < option_entries + option_entry_count; entry++) {
        if (strncasecmp(name, entry->name, length) != 0 || entry->name[length] != '\0')
            continue;
        if (entry->argument && !*value)
            return error_set(error, "%s needs a value, as in: %s %s", entry->name, entry->name,
                             entry->argument);
        return entry->set(options, *value ? value : NULL, error) || error_about(error, entry->name);
    }
    return error_set(error, "unknown option '%.*s'; see tumbledown --help", (int)length, name);
}

bool config_file_read(struct options *options, FILE *file, struct error *error)
{
    struct text_file text;
    bool read = text_file_read(&text, file, MOST_BYTES, error);
    for (char *line = NULL; read && (line = text_file_next_line(&text));) {
        read = read_line(options, line, error);
        if (!read) {
            struct error cause = *error;
            error_set(error, "line %d: %s", text.line_number, cause.message);
        }
    }
    text_file_free(&text);
    return read;
}

bool config_file_load(struct options *options, const char *path, struct error *error)
{
    FILE *file = files_open_to_read(path, MOST_BYTES, error);
    if (!file)
        return errno == ENOENT || errno == ENOTDIR || errno == EACCES || error_about(error, path);
    bool read = config_file_read(options, file, error);
    fclose(file);
    return read || error_about(error, path);
}

#include "store/reached.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "reached.txt";

bool reached_has(const char *folder, const char *stage_name)
{
    struct error error;
    char *path = memory_format("%s/%s", folder, FILE_NAME);
    FILE *file = files_open_to_read(path, 1 << 20, &error);
    free(path);
    bool found = false;
    char line[128];
    while (file && !found && fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = '\0';
        found = strcmp(line, stage_name) == 0;
    }
    if (file)
        fclose(file);
    return found;
}

bool reached_add(const char *folder, const char *stage_name, struct error *error)
{
    return reached_has(folder, stage_name) ||
           files_append_line(folder, FILE_NAME, "", stage_name, error);
}

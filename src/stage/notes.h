/* Remarks on a stage that do not stop it from being played. A zeroed list is an empty one. */
#ifndef TUMBLEDOWN_STAGE_NOTES_H
#define TUMBLEDOWN_STAGE_NOTES_H

#include "base/error.h"

enum { NOTES_MOST = 12 };

struct notes {
    int count;
    char *lines[NOTES_MOST];
};

/* Takes over a string from memory_format(). Those past NOTES_MOST are dropped. */
void notes_add(struct notes *notes, char *line);
void notes_free(struct notes *notes);

#endif

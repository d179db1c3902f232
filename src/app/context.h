/* What every command works with. */
#ifndef TUMBLEDOWN_APP_CONTEXT_H
#define TUMBLEDOWN_APP_CONTEXT_H

#include "app/options.h"
#include "stage/catalogue.h"
#include "store/shelf.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

struct context {
    struct options options;
    char *data_folder; /* NULL if the player has no home */
    struct catalogue catalogue;
};

void context_open(struct context *context);
void context_close(struct context *context);
/* The newest run that this player can resume. A guest's is known by their name. */
bool context_take_unfinished(const struct context *context, struct shelf_slot *slot);
/* The caller frees it. NULL with the cause if there is none. */
char *context_latest_replay(const struct context *context, struct error *error);
/* The one place that prints errors. Returns `status`. */
enum exit_status context_fail(const struct error *error, enum exit_status status);

static inline bool context_is_host(const struct context *context)
{
    return context->options.host[0] != '\0';
}

#endif

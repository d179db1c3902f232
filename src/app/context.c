#include "app/context.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

void context_open(struct context *context)
{
    struct options *options = &context->options;
    const char *login = getenv("USER");
    context->data_folder = context_is_host(context)
                               ? memory_format("%s", options->host)
                               : files_xdg_folder("XDG_DATA_HOME", ".local/share");
    catalogue_open(&context->catalogue, context->data_folder);
    if (!options->name[0] && !context_is_host(context))
        label_clean(options->name, login && *login ? login : "player", LABEL_MOST_NAME_LETTERS);
}

void context_close(struct context *context)
{
    catalogue_close(&context->catalogue);
    free(context->data_folder);
    context->data_folder = NULL;
}

bool context_take_unfinished(const struct context *context, struct shelf_slot *slot)
{
    return context->data_folder &&
           shelf_take_unfinished(slot, context->data_folder,
                                 context_is_host(context) ? context->options.name : NULL);
}

char *context_latest_replay(const struct context *context, struct error *error)
{
    char *path = context->data_folder ? shelf_latest(context->data_folder) : NULL;
    if (!path)
        error_set(error, "there is no replay yet; every run that you play makes one");
    return path;
}

enum exit_status context_fail(const struct error *error, enum exit_status status)
{
    fflush(stdout);
    fputs("tumbledown: ", stderr);
    text_print(stderr, error->message);
    fputc('\n', stderr);
    return status;
}

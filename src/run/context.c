#include "run/context.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>

void run_context_open(struct run_context *context, const struct run_options *options)
{
    *context = (struct run_context){.options = *options};
    const char *login = getenv("USER");
    context->data_folder = run_context_is_host(context)
                               ? memory_format("%s", options->host)
                               : files_xdg_folder("XDG_DATA_HOME", ".local/share");
    catalogue_open(&context->catalogue, context->data_folder);
    if (!options->name[0] && !run_context_is_host(context))
        label_clean(context->options.name, login && *login ? login : "player",
                    LABEL_MOST_NAME_LETTERS);
}

void run_context_close(struct run_context *context)
{
    catalogue_close(&context->catalogue);
    free(context->data_folder);
    context->data_folder = NULL;
}

bool run_context_take_unfinished(const struct run_context *context, struct replay_slot *slot)
{
    return context->data_folder && replay_folder_take_unfinished(
                                       slot, context->data_folder,
                                       run_context_is_host(context) ? context->options.name : NULL);
}

char *run_context_latest_replay(const struct run_context *context, struct error *error)
{
    char *path = context->data_folder ? replay_folder_latest(context->data_folder) : NULL;
    if (!path)
        error_set(error, "there is no replay yet; every run that you play makes one");
    return path;
}

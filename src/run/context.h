/* What every run of one player is played with: their choices, their data and their stages. */
#ifndef TUMBLEDOWN_RUN_CONTEXT_H
#define TUMBLEDOWN_RUN_CONTEXT_H

#include "stage/catalogue.h"
#include "store/replay_folder.h"

#include <limits.h>

struct run_options {
    bool has_seed, is_daily, is_relaxed;
    uint64_t seed;
    int vehicle;
    char name[LABEL_CAPACITY];
    char record[PATH_MAX], host[PATH_MAX];
};

struct run_context {
    struct run_options options; /* which the menus may change */
    char *data_folder;          /* NULL if the player has no home */
    struct catalogue catalogue;
    int records_made; /* so that a later run does not overwrite an earlier one's --record file */
};

void run_context_open(struct run_context *context, const struct run_options *options);
void run_context_close(struct run_context *context);
/* The newest run that this player can resume. A guest's is known by their name. */
bool run_context_take_unfinished(const struct run_context *context, struct replay_slot *slot);
/* The caller frees it. NULL with the cause if there is none. */
char *run_context_latest_replay(const struct run_context *context, struct error *error);

static inline bool run_context_is_host(const struct run_context *context)
{
    return context->options.host[0] != '\0';
}

#endif

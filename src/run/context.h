/* What every run of one player is played with: their choices, their records and their stages. */
#ifndef TUMBLEDOWN_RUN_CONTEXT_H
#define TUMBLEDOWN_RUN_CONTEXT_H

#include "run/presence.h"
#include "run/records.h"
#include "stage/catalogue.h"

#include <limits.h>

struct run_options {
    bool has_seed, is_daily;
    bool is_relaxed, has_speed; /* which then wins over the player's setting */
    uint64_t seed;
    int vehicle;
    int replay_megabytes; /* or 0 */
    char name[NAME_CAPACITY];
    char record[PATH_MAX], host[PATH_MAX];
};

/* It must not move once it is open. */
struct run_context {
    struct run_options options;            /* which the menus may change */
    char *data_folder;                     /* NULL if the player has no home */
    char *key;                             /* a guest's SSH key, or NULL */
    char offered_name[NAME_CAPACITY];      /* by a guest's SSH client, or empty */
    char origin[PRESENCE_ORIGIN_CAPACITY]; /* likewise their address */
    struct presence presence;
    struct records records;
    struct catalogue catalogue;
    int records_made; /* so that a later run does not overwrite an earlier one's --record file */
};

void run_context_open(struct run_context *context, const struct run_options *options);
void run_context_close(struct run_context *context);
/* Takes up that player's settings. */
void run_context_enter(struct run_context *context, struct player_record player);
/* Enters the player if they are known: at home always, and on a host by --name or by their key. */
bool run_context_recognise(struct run_context *context);

static inline bool run_context_is_host(const struct run_context *context)
{
    return context->options.host[0] != '\0';
}

#endif

#include "run/context.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void run_context_open(struct run_context *context, const struct run_options *options)
{
    *context = (struct run_context){.options = *options};
    context->data_folder = run_context_is_host(context)
                               ? memory_format("%s", options->host)
                               : files_xdg_folder("XDG_DATA_HOME", ".local/share");
    records_open(&context->records, context->data_folder, run_context_is_host(context),
                 options->replay_megabytes);
    catalogue_open(&context->catalogue, context->data_folder);
}

void run_context_close(struct run_context *context)
{
    catalogue_close(&context->catalogue);
    presence_leave(&context->presence);
    records_close(&context->records);
    free(context->key);
    free(context->data_folder);
    context->data_folder = context->key = NULL;
}

void run_context_enter(struct run_context *context, struct player_record player)
{
    struct run_options *options = &context->options;
    const struct facts *facts = &context->records.facts;
    const char *login = getenv("USER");
    records_enter(&context->records, player);
    if (!options->has_speed)
        options->is_relaxed = facts_number(facts, FACT_RELAXED, "");
    if (run_context_is_host(context))
        memcpy(options->name, player.name, sizeof options->name);
    else if (!options->name[0] &&
             !name_of_player(options->name, facts_text(facts, FACT_NAME, "")) &&
             !name_of_player(options->name, login ? login : ""))
        name_of_player(options->name, "player");
}

/* Whoever gave --name can write the database anyway, so it is taken on trust. A guest who is
 * already there gets in even if the visit cannot be noted. */
static struct player_record find_guest(struct run_context *context)
{
    struct error error;
    const char *name = context->options.name;
    struct database *database =
        name[0] || context->key ? records_to_write(&context->records, &error) : NULL;
    if (!database)
        return (struct player_record){0};
    struct player_record known =
        name[0] ? players_named(database, name) : players_with_key(database, context->key);
    if (!known.id && !name[0])
        return known;
    database_begin(database);
    struct player_record admitted =
        players_admit(database, known.id ? known.id : players_make(database, name), context->key);
    return database_commit(database, &error) ? admitted : known;
}

bool run_context_recognise(struct run_context *context)
{
    if (context->records.player.id)
        return true;
    struct player_record player = run_context_is_host(context)
                                      ? find_guest(context)
                                      : (struct player_record){.id = PLAYERS_AT_HOME};
    if (player.id)
        run_context_enter(context, player);
    return player.id != 0;
}

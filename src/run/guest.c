#include "run/guest.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text_file.h"

#include <string.h>

static const char BY_KEY[] = "publickey ";
static const micros_t UNCOUNTED_TRY_WAIT = SECONDS(8);
enum { MOST_FILE_BYTES = 1 << 16 };

char *guest_read_key(const char *path)
{
    struct error error;
    struct text_file text;
    char *key = NULL;
    FILE *file = path ? files_open_to_read(path, MOST_FILE_BYTES, &error) : NULL;
    if (!file)
        return NULL;
    bool is_read = text_file_read(&text, file, MOST_FILE_BYTES, &error);
    for (const char *line = NULL; is_read && !key && (line = text_file_next_line(&text));)
        if (strncmp(line, BY_KEY, strlen(BY_KEY)) == 0)
            key = memory_format("%s", line + strlen(BY_KEY));
    text_file_free(&text);
    fclose(file);
    return key;
}

/* It looks before it locks, so that a ticket can be given while nothing can be written. */
enum guest_answer guest_take_name(struct run_context *context, const char *name,
                                  struct error *error)
{
    struct database *database = records_to_write(&context->records, error);
    if (!database)
        return GUEST_FAILED;
    if (players_named(database, name).ticket[0])
        return GUEST_NAME_IS_TAKEN;
    struct player_record player = {0};
    database_begin(database);
    if (!players_named(database, name).ticket[0])
        player = players_admit(database, players_make(database, name), context->key);
    if (!database_commit(database, error))
        return GUEST_FAILED;
    if (player.id)
        run_context_enter(context, player);
    return player.id ? GUEST_ENTERED : GUEST_NAME_IS_TAKEN;
}

micros_t guest_try_ticket(struct run_context *context, const char *name, const char *ticket,
                          bool *is_right)
{
    struct error error;
    struct database *database = records_database(&context->records);
    struct player_record player = players_named(database, name);
    *is_right = players_has_ticket(&player, ticket);
    database_begin(database);
    micros_t wait = players_count_try(database, player.id, *is_right);
    return database_commit(database, &error) ? wait : UNCOUNTED_TRY_WAIT;
}

bool guest_come_back(struct run_context *context, const char *name, struct error *error)
{
    struct database *database = records_database(&context->records);
    struct player_record player = players_named(database, name);
    if (!player.id)
        return records_check(&context->records, error) && error_set(error, "that name has gone");
    database_begin(database);
    struct player_record admitted = players_admit(database, player.id, context->key);
    run_context_enter(context, database_commit(database, error) ? admitted : player);
    return true;
}

bool guest_renew_ticket(struct run_context *context, struct error *error)
{
    struct records *records = &context->records;
    struct database *database = records_database(records);
    database_begin(database);
    struct player_record player = players_renew(database, records->player.id, context->key);
    if (!database_commit(database, error))
        return false;
    records->player = player.id ? player : records->player;
    return true;
}

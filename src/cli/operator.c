#include "cli/operator.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "store/score_sheet.h"
#include "ui/score_table.h"

#include <errno.h>

#include <stdlib.h>
#include <string.h>

#include <unistd.h>

static const micros_t PATIENCE = SECONDS(10);

/* It is beside this program in a build folder, and otherwise where it was installed. */
enum exit_status operator_serve(const struct invocation *call)
{
    static const char SERVER[] = "tumbledown-serve";
    struct error error;
    char *self = strchr(call->all_words[0], '/') ? realpath(call->all_words[0], NULL) : NULL;
    char *paths[] = {self ? path_beside(self, SERVER) : NULL,
                     memory_format("%s/%s", SERVER_FOLDER, SERVER)};
    int error_number = ENOENT;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] && execv(paths[i], call->all_words) != 0 && errno != ENOENT)
            error_number = errno;
        free(paths[i]);
    }
    free(self);
    error_set(&error, "%s: %s", SERVER,
              error_number == ENOENT
                  ? "not found. It is built only where libssh is, which on Debian is libssh-dev"
                  : strerror(error_number));
    return command_end(&error, EXIT_FAILED);
}

/* NULL with the cause. A folder that is not there is a slip, and is not made. */
static struct database *open_folder(struct records *records, struct error *error)
{
    if (!records_exist(records)) {
        error_set(error, "nothing has been played in %s", records->folder ? records->folder : "~");
        return NULL;
    }
    struct database *database = records_to_write(records, error);
    if (database)
        database_set_patience(database, PATIENCE);
    return database;
}

static void print_player(void *is_for_people, const struct player_record *player, int score_count)
{
    const char *state = player->ticket[0] ? "taken" : "free";
    struct board_date seen = player->seen ? board_date(player->seen) : (struct board_date){""};
    if (*(const bool *)is_for_people)
        printf("%s%*s %-5s %4d %7d  %.10s\n", player->name,
               text_padding(player->name, NAME_MOST_COLUMNS), "", state, player->key_count,
               score_count, seen.text);
    else
        printf("%s\t%s\t%d\t%d\t%s\n", name_guard(player->name).text, state, player->key_count,
               score_count, seen.text);
}

static enum exit_status list_players(struct records *records)
{
    struct error error;
    bool is_for_people = isatty(STDOUT_FILENO);
    if (!open_folder(records, &error))
        return command_end(&error, EXIT_FAILED);
    if (is_for_people)
        printf("%-*s state keys  scores  seen\n", NAME_MOST_COLUMNS, "name");
    else
        puts("name\tstate\tkeys\tscores\tseen");
    players_visit_all(&records->database, print_player, &is_for_people);
    return records_check(records, &error) ? EXIT_OK : command_end(&error, EXIT_FAILED);
}

static void refuse(struct records *records, const char *cause, const char *name)
{
    struct error error;
    error_set(&error, "%s '%s'", cause, name);
    database_refuse(&records->database, &error);
}

static void rename_player(struct records *records, int64_t id, const char *typed)
{
    char name[NAME_CAPACITY];
    char whole[NAME_CAPACITY];
    name_clean(whole, typed);
    if (!name_of_player(name, typed) || strcmp(name, whole) != 0) {
        refuse(records, "a name has 1 to 16 letters, unlike", typed);
        return;
    }
    struct player_record other = players_named(&records->database, name);
    if (other.id && other.id != id)
        refuse(records, "there is already a player called", other.name);
    players_rename(&records->database, id, name);
}

static void release_player(struct records *records, int64_t id, const char *unused)
{
    (void)unused;
    players_release(&records->database, id);
}

static void remove_player(struct records *records, int64_t id, const char *unused)
{
    (void)unused;
    shelf_drop_player(&records->database, records->folder, id);
    players_remove(&records->database, id);
}

static const struct action_on_player {
    const char *name, *outcome;
    int words;
    void (*run)(struct records *records, int64_t id, const char *argument);
} actions[] = {
    {"rename", "is now called ", 3, rename_player},
    {"release", "is released: the next guest to ask for the name gets it, with its scores", 2,
     release_player},
    {"remove", "is removed, with all scores and replays", 2, remove_player},
};

/* As it is typed, or as a listing spells it for a spreadsheet. */
static struct player_record find_player(struct records *records, const char *typed)
{
    char name[NAME_CAPACITY];
    name_of_player(name, typed);
    struct player_record player = players_named(&records->database, name);
    name_of_player(name, name_without_guard(typed));
    player = player.id ? player : players_named(&records->database, name);
    for (char *quote = name; (quote = strchr(quote, '\''));)
        *quote = '"';
    player = player.id ? player : players_named(&records->database, name);
    if (!player.id)
        refuse(records, "there is no player called", typed);
    return player;
}

static enum exit_status act_on_player(const struct invocation *call,
                                      const struct action_on_player *action)
{
    struct records *records = &call->context->records;
    struct error error;
    if (!open_folder(records, &error))
        return command_end(&error, EXIT_FAILED);
    database_begin(&records->database);
    struct player_record player = find_player(records, call->words[1]);
    action->run(records, player.id, call->words[call->count - 1]);
    struct player_record after = players_with_id(&records->database, player.id);
    if (!database_commit(&records->database, &error))
        return command_end(&error, EXIT_FAILED);
    printf("%s %s%s\n", player.name, action->outcome, call->count == 3 ? after.name : "");
    return EXIT_OK;
}

enum exit_status operator_players(const struct invocation *call)
{
    if (!run_context_is_host(call->context))
        return command_misuse("players are a host's guests, as in: tumbledown players --host DIR");
    if (call->count == 0)
        return list_players(&call->context->records);
    for (const struct action_on_player *action = actions; action < actions + COUNT_OF(actions);
         action++)
        if (strcmp(call->words[0], action->name) == 0 && call->count == action->words)
            return act_on_player(call, action);
    return command_misuse(
        "usage: tumbledown players --host DIR [rename NAME NEW | release NAME | remove NAME]");
}

static void note_removed(void *removed, const struct score_entry *entry)
{
    shelf_append(removed, &(struct shelved_run){.entry = *entry});
}

/* The player's next best then counts as their best, and keeps its replay. */
static void drop_replay(struct records *records, const struct score_entry *entry)
{
    struct shelved_run run;
    if (scores_has_run(&records->database, entry->run) ||
        !shelf_find(&records->database, entry->run, &run))
        return;
    shelf_drop(&records->database, records->folder, entry->run);
    shelf_mark_best(&records->database, &entry->board, run.player, records->limits.best);
}

static bool remove_scores(const struct invocation *call, struct shelved_runs *removed,
                          struct error *error)
{
    struct records *records = &call->context->records;
    struct score_entry like = {0};
    int64_t player = PLAYERS_AT_HOME;
    if (call->count == 3 && !score_sheet_read_date(call->words[2], &like.ended))
        return error_set(error, "'%s' is not a time as `scores --all` gives it", call->words[2]);
    if (!open_folder(records, error))
        return false;
    database_begin(&records->database);
    if (call->count == 2)
        snprintf(like.run, sizeof like.run, "%s", call->words[1]);
    else if (records->is_host)
        player = find_player(records, call->words[1]).id;
    else
        name_of_player(like.player, name_without_guard(call->words[1]));
    if (!scores_remove(&records->database, &like, call->count == 3 ? player : 0, note_removed,
                       removed))
        refuse(records, "`scores --all` lists no score with", call->words[call->count - 1]);
    for (int i = 0; i < removed->count; i++)
        drop_replay(records, &removed->items[i].entry);
    return database_commit(&records->database, error);
}

enum exit_status operator_scores(const struct invocation *call)
{
    struct shelved_runs removed = {0};
    struct error error;
    if (strcmp(call->words[0], "remove") != 0 || call->count < 2)
        return command_misuse(
            "usage: tumbledown scores [--all | remove REPLAY | remove NAME DATE]");
    bool is_removed = remove_scores(call, &removed, &error);
    for (int i = 0; is_removed && i < removed.count; i++) {
        const struct score_entry *entry = &removed.items[i].entry;
        printf("%s: removed %d by %s\n", score_table_title(&entry->board).text, entry->score,
               entry->player);
    }
    free(removed.items);
    return is_removed ? EXIT_OK : command_end(&error, EXIT_FAILED);
}

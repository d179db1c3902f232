#include "store/players.h"

#include "base/maths.h"

#include <ctype.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#define SELECT_PLAYERS                                                                             \
    "SELECT id, name, ticket, seen, (SELECT count(*) FROM keys WHERE player = players.id)"

/* Crockford's Base32, which has no letters that look like digits. Ten of them are 50 bits. */
static const char TICKET_LETTERS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const micros_t FIRST_WAIT = MILLISECONDS(500);
enum { MOST_DOUBLINGS = 4, FORGIVEN_AFTER_SECONDS = 3600 };

static struct player_record read_player(struct rows *rows)
{
    struct player_record player = {.id = rows_wide(rows)};
    rows_text(rows, player.name, sizeof player.name);
    rows_text(rows, player.ticket, sizeof player.ticket);
    player.seen = rows_wide(rows);
    player.key_count = rows_int(rows);
    return player;
}

static struct player_record find(struct database *database, const char *sql, struct value value)
{
    struct player_record player = {0};
    for (struct rows rows = database_read(database, sql, VALUES(value)); rows_next(&rows);)
        player = read_player(&rows);
    return player;
}

struct player_record players_with_key(struct database *database, const char *key)
{
    return find(database,
                SELECT_PLAYERS " FROM players WHERE id = (SELECT player FROM keys WHERE key = ?1)",
                TEXT(key));
}

struct player_record players_named(struct database *database, const char *name)
{
    char *folded = name_fold(name);
    struct player_record player =
        find(database, SELECT_PLAYERS " FROM players WHERE folded = ?1", TEXT(folded));
    free(folded);
    return player;
}

struct player_record players_with_id(struct database *database, int64_t id)
{
    return find(database, SELECT_PLAYERS " FROM players WHERE id = ?1", NUMBER(id));
}

int64_t players_make(struct database *database, const char *name)
{
    char *folded = name_fold(name);
    int64_t id =
        database_number(database, "SELECT id FROM players WHERE folded = ?1", VALUES(TEXT(folded)));
    if (!id)
        id = database_number(database,
                             "INSERT INTO players (name, folded) VALUES (?1, ?2) RETURNING id",
                             VALUES(TEXT(name), TEXT(folded)));
    free(folded);
    return id;
}

static void make_ticket(char ticket[PLAYERS_TICKET_CAPACITY])
{
    enum { LENGTH = PLAYERS_TICKET_CAPACITY - 1 };
    uint8_t bytes[LENGTH];
    sqlite3_randomness(LENGTH, bytes);
    for (int i = 0; i < LENGTH; i++)
        ticket[i] = TICKET_LETTERS[bytes[i] % strlen(TICKET_LETTERS)];
    ticket[LENGTH / 2] = '-';
    ticket[LENGTH] = '\0';
}

struct player_record players_admit(struct database *database, int64_t id, const char *key)
{
    char ticket[PLAYERS_TICKET_CAPACITY];
    make_ticket(ticket);
    database_run(database,
                 "UPDATE players SET ticket = ifnull(ticket, ?2), seen = ?3 WHERE id = ?1",
                 VALUES(NUMBER(id), TEXT(ticket), NUMBER(time(NULL))));
    if (key)
        database_run(database, "INSERT OR IGNORE INTO keys VALUES (?1, ?2)",
                     VALUES(TEXT(key), NUMBER(id)));
    return players_with_id(database, id);
}

struct player_record players_renew(struct database *database, int64_t id, const char *key)
{
    players_release(database, id);
    return players_admit(database, id, key);
}

bool players_has_ticket(const struct player_record *player, const char *typed)
{
    for (const char *ticket = player->ticket;; ticket++, typed++) {
        ticket += strspn(ticket, "-");
        typed += strspn(typed, "- ");
        int letter = toupper((unsigned char)*typed);
        if (*ticket != (letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter))
            return false;
        if (!*ticket)
            return ticket > player->ticket;
    }
}

micros_t players_count_try(struct database *database, int64_t id, bool is_right)
{
    int64_t now = time(NULL);
    int wrong_tries = (int)database_number(
        database, "SELECT wrong_tries FROM players WHERE id = ?1 AND last_wrong > ?2",
        VALUES(NUMBER(id), NUMBER(now - FORGIVEN_AFTER_SECONDS)));
    int doublings = clamp_int(wrong_tries, 0, MOST_DOUBLINGS);
    if (!is_right)
        database_run(database, "UPDATE players SET wrong_tries = ?2, last_wrong = ?3 WHERE id = ?1",
                     VALUES(NUMBER(id), NUMBER(doublings + 1), NUMBER(now)));
    return FIRST_WAIT << doublings;
}

void players_visit_all(struct database *database, players_visit_t *visit, void *context)
{
    for (struct rows rows = database_read(
             database,
             SELECT_PLAYERS ", (SELECT count(*) FROM scores WHERE player = players.id)"
                            " FROM players WHERE folded IS NOT NULL ORDER BY folded",
             NULL);
         rows_next(&rows);) {
        struct player_record player = read_player(&rows);
        visit(context, &player, rows_int(&rows));
    }
}

void players_rename(struct database *database, int64_t id, const char *name)
{
    char *folded = name_fold(name);
    database_run(database, "UPDATE players SET name = ?2, folded = ?3 WHERE id = ?1",
                 VALUES(NUMBER(id), TEXT(name), TEXT(folded)));
    database_run(database, "UPDATE scores SET name = ?2 WHERE player = ?1",
                 VALUES(NUMBER(id), TEXT(name)));
    free(folded);
}

void players_release(struct database *database, int64_t id)
{
    database_run(database, "UPDATE players SET ticket = NULL, wrong_tries = 0 WHERE id = ?1",
                 VALUES(NUMBER(id)));
    database_run(database, "DELETE FROM keys WHERE player = ?1", VALUES(NUMBER(id)));
}

void players_remove(struct database *database, int64_t id)
{
    database_run(database, "DELETE FROM players WHERE id = ?1", VALUES(NUMBER(id)));
}

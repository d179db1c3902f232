/* Who plays. At home there is one player. On a host each has a name of their own, which is free
 * until a guest takes it, and is then theirs by a key or a ticket. */
#ifndef TUMBLEDOWN_STORE_PLAYERS_H
#define TUMBLEDOWN_STORE_PLAYERS_H

#include "store/database.h"
#include "store/name.h"

enum { PLAYERS_AT_HOME = 1, PLAYERS_TICKET_CAPACITY = sizeof "7KQM2-XW9DP" };

struct player_record {
    int64_t id; /* 0 for none */
    char name[NAME_CAPACITY];
    char ticket[PLAYERS_TICKET_CAPACITY]; /* empty while the name is free */
    int64_t seen;                         /* seconds since 1970, or 0 */
    int key_count;
};

/* A key is its type and its Base64, as in authorized_keys. */
struct player_record players_with_key(struct database *database, const char *key);
struct player_record players_named(struct database *database, const char *name);
struct player_record players_with_id(struct database *database, int64_t id);
/* The one of that name, who is made if need be, with the name left free. */
int64_t players_make(struct database *database, const char *name);
/* Notes the visit, gives a ticket if they have none, and adds the key, which may be NULL. */
struct player_record players_admit(struct database *database, int64_t id, const char *key);
/* The old ticket stops working, and so does every key but this one. */
struct player_record players_renew(struct database *database, int64_t id, const char *key);

/* In either case, with any spaces and dashes, and with O for 0 and I or L for 1. */
bool players_has_ticket(const struct player_record *player, const char *typed);
/* Returns how long to keep the answer back, which grows with the name's wrong tries. A right one
 * waits as long, so that hanging up early tells a guesser nothing. */
micros_t players_count_try(struct database *database, int64_t id, bool is_right);

typedef void players_visit_t(void *context, const struct player_record *player, int score_count);
/* In order of name. */
void players_visit_all(struct database *database, players_visit_t *visit, void *context);
/* Their scores take the new name too. Nobody else may have it. */
void players_rename(struct database *database, int64_t id, const char *name);
/* Frees the name, with its scores and runs, for the next guest who asks for it. */
void players_release(struct database *database, int64_t id);
/* With all that is theirs in the database. */
void players_remove(struct database *database, int64_t id);

#endif

/* What a score is compared with, and the line that it has there. */
#ifndef TUMBLEDOWN_STORE_BOARD_H
#define TUMBLEDOWN_STORE_BOARD_H

#include "stage/games.h"
#include "store/name.h"

#include <stdint.h>
#include <time.h>

enum {
    BOARD_DAY_CAPACITY = sizeof "2027-01-31",
    BOARD_DATE_CAPACITY = sizeof "2027-01-31T23:59:59Z",
    BOARD_RUN_CAPACITY = sizeof "20270131-235959-0123abcd",
};

struct board_key {
    int rules_version;
    enum game_kind game;
    char name[NAME_CAPACITY]; /* "campaign", "endless", "daily-2027-01-31", or a stage's */
    uint32_t grid_hash;       /* of a stage or a pack, else 0 */
    bool is_relaxed;
};

struct score_entry {
    struct board_key board;
    int score;
    int progress; /* as its game measures it */
    char player[NAME_CAPACITY];
    uint64_t seed;
    char run[BOARD_RUN_CAPACITY]; /* its name in the replays folder, or empty */
    int64_t ended;                /* seconds since 1970 */
};

struct board_date {
    char text[BOARD_DATE_CAPACITY];
};

/* In UTC. */
struct board_date board_date(int64_t seconds);
/* With no time of day. */
struct board_date board_today(void);
/* The name of that time's daily board. */
void board_name_daily(char name[NAME_CAPACITY], int64_t seconds);
/* Empty, and false, unless it is a daily one. */
bool board_day(const struct board_key *board, char day[BOARD_DAY_CAPACITY]);
/* A race's board has a slash in its name, as no stage's can. */
void board_name_race(char name[NAME_CAPACITY], const char *ground);
bool board_is_race(const struct board_key *board);
/* So that more is better there too. A race that was not finished scores 0. */
int board_score_of_time(int ticks);
int board_milliseconds_of_score(int score);
bool board_equal(const struct board_key *a, const struct board_key *b);

#endif

#include "store/board.h"

#include "game/buttons.h"

#include <stdio.h>
#include <string.h>

static const char DAILY[] = "daily-", RACE[] = "race/";
enum { SCORE_OF_NO_TIME = 1000000 }; /* less a point for each millisecond */

struct board_date board_date(int64_t seconds)
{
    struct board_date date = {0};
    const struct tm *parts = gmtime(&(time_t){seconds});
    if (!parts || !strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", parts))
        date.text[0] = '\0';
    return date;
}

struct board_date board_today(void)
{
    struct board_date date = board_date(time(NULL));
    date.text[BOARD_DAY_CAPACITY - 1] = '\0';
    return date;
}

void board_name_daily(char name[NAME_CAPACITY], int64_t seconds)
{
    snprintf(name, NAME_CAPACITY, "%s%.*s", DAILY, BOARD_DAY_CAPACITY - 1,
             board_date(seconds).text);
}

bool board_day(const struct board_key *board, char day[BOARD_DAY_CAPACITY])
{
    bool is_daily = board->grid_hash == 0 && strncmp(board->name, DAILY, strlen(DAILY)) == 0;
    snprintf(day, BOARD_DAY_CAPACITY, "%.*s", BOARD_DAY_CAPACITY - 1,
             is_daily ? board->name + strlen(DAILY) : "");
    return is_daily;
}

void board_name_race(char name[NAME_CAPACITY], const char *ground)
{
    snprintf(name, NAME_CAPACITY, "%s%s", RACE, ground);
}

bool board_is_race(const struct board_key *board)
{
    return strncmp(board->name, RACE, strlen(RACE)) == 0;
}

int board_score_of_time(int ticks)
{
    int64_t milliseconds = (int64_t)ticks * 1000 / TICKS_PER_SECOND;
    return milliseconds < SCORE_OF_NO_TIME ? SCORE_OF_NO_TIME - (int)milliseconds : 1;
}

int board_milliseconds_of_score(int score)
{
    return score < SCORE_OF_NO_TIME ? SCORE_OF_NO_TIME - score : 0;
}

bool board_equal(const struct board_key *a, const struct board_key *b)
{
    return a->game == b->game && a->rules_version == b->rules_version &&
           a->grid_hash == b->grid_hash && a->is_relaxed == b->is_relaxed &&
           strcmp(a->name, b->name) == 0;
}

#include "store/board.h"

#include <stdio.h>
#include <string.h>

static const char DAILY[] = "daily-";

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

bool board_equal(const struct board_key *a, const struct board_key *b)
{
    return a->game == b->game && a->rules_version == b->rules_version &&
           a->grid_hash == b->grid_hash && a->is_relaxed == b->is_relaxed &&
           strcmp(a->name, b->name) == 0;
}

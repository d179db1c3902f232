#include "store/score_line.h"

#include "base/memory.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The date comes last and has one length, so a line that is cut short never passes for whole. */
enum column {
    FORMAT,
    RULES,
    GAME,
    BOARD,
    GRID,
    SPEED,
    POINTS,
    PROGRESS,
    PLAYER,
    SEED,
    REPLAY,
    DATE,
    COLUMN_COUNT
};
const char SCORE_HEADING[] =
    "format\trules\tgame\tboard\tgrid\tspeed\tscore\tprogress\tname\tseed\treplay\tdate\n";
enum { FORMAT_VERSION = 1, MOST_PROGRESS = INT_MAX / SCENE_PX_PER_METRE / 2 };

struct score_entry score_line_of_run(const struct run_header *header, int score, int progress,
                                     time_t ended)
{
    struct score_entry entry = {
        .board = header->board,
        .score = score,
        .progress = progress,
        .seed = header->seed,
    };
    memcpy(entry.player, header->player, sizeof entry.player);
    strftime(entry.date, sizeof entry.date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&ended));
    return entry;
}

char *score_line_write(const struct score_entry *entry)
{
    char board[LABEL_CAPACITY];
    char player[LABEL_CAPACITY];
    label_clean(board, entry->board.name, LABEL_CAPACITY);
    label_clean(player, entry->player, LABEL_MOST_NAME_LETTERS);
    return memory_format("%d\t%d\t%s\t%s\t%08" PRIx32 "\t%s\t%d\t%d\t%s\t%" PRIu64 "\t%s\t%s",
                         FORMAT_VERSION, entry->board.rules_version, games[entry->board.game].name,
                         board, entry->board.grid_hash,
                         entry->board.is_relaxed ? "relaxed" : "normal", entry->score,
                         entry->progress, player, entry->seed, entry->replay, entry->date);
}

static bool read_number(const char *field, int base, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    *number = strtoull(field, &end, base);
    return field[0] >= '0' && end != field && *end == '\0' && *number <= most;
}

static bool copy_if_made_of(char *to, size_t capacity, const char *field, const char *letters)
{
    size_t length = strspn(field, letters);
    if (field[length] != '\0' || length >= capacity)
        return false;
    memcpy(to, field, length + 1);
    return true;
}

bool score_line_read(struct score_entry *entry, char *line)
{
    char *fields[COLUMN_COUNT];
    line[strcspn(line, "\r\n")] = '\0';
    for (int i = 0; i < COLUMN_COUNT; i++)
        if (!(fields[i] = strsep(&line, "\t")))
            return false;
    uint64_t numbers[COLUMN_COUNT] = {0};
    enum game_kind game = games_named(fields[GAME]);
    bool is_relaxed = strcmp(fields[SPEED], "relaxed") == 0;
    if (strcmp(fields[FORMAT], "1") != 0 ||
        !read_number(fields[RULES], 10, INT_MAX, &numbers[RULES]) || game == GAME_COUNT ||
        !read_number(fields[GRID], 16, UINT32_MAX, &numbers[GRID]) ||
        (!is_relaxed && strcmp(fields[SPEED], "normal") != 0) ||
        !read_number(fields[POINTS], 10, INT_MAX, &numbers[POINTS]) ||
        !read_number(fields[PROGRESS], 10, MOST_PROGRESS, &numbers[PROGRESS]) ||
        !read_number(fields[SEED], 10, UINT64_MAX, &entry->seed) ||
        !copy_if_made_of(entry->replay, sizeof entry->replay, fields[REPLAY],
                         "0123456789abcdef-") ||
        !copy_if_made_of(entry->date, sizeof entry->date, fields[DATE], "0123456789-:TZ") ||
        strlen(entry->date) != sizeof entry->date - 1)
        return false;
    entry->board = (struct board_key){.rules_version = (int)numbers[RULES],
                                      .game = game,
                                      .grid_hash = (uint32_t)numbers[GRID],
                                      .is_relaxed = is_relaxed};
    entry->score = (int)numbers[POINTS];
    entry->progress = (int)numbers[PROGRESS];
    label_clean(entry->board.name, fields[BOARD], LABEL_CAPACITY);
    label_clean(entry->player, fields[PLAYER], LABEL_MOST_NAME_LETTERS);
    return true;
}

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

int score_line_compare_boards(const struct board_key *a, const struct board_key *b)
{
    int order = compare_numbers(a->game, b->game);
    order = order ? order : compare_numbers(b->rules_version, a->rules_version);
    order = order ? order : compare_numbers(a->grid_hash != 0, b->grid_hash != 0);
    order = order ? order : strcmp(a->name, b->name);
    order = order ? order : compare_numbers(a->grid_hash, b->grid_hash);
    return order ? order : compare_numbers(a->is_relaxed, b->is_relaxed);
}

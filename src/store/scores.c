#include "store/scores.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define SELECT_ENTRIES                                                                             \
    "SELECT " SCORES_BOARD_COLUMNS ", scores.score, scores.progress, scores.name, scores.seed,"    \
    " scores.run, scores.ended, scores.id FROM "
#define WITH_BOARDS " JOIN boards ON boards.id = scores.board "
#define SELECT_LEADERS                                                                             \
    SELECT_ENTRIES "boards JOIN scores ON scores.id ="                                             \
                   " (SELECT id FROM scores WHERE board = boards.id ORDER BY score DESC, id) "
#define BOARD_VALUES(board)                                                                        \
    TEXT(games[(board)->game].name), NUMBER((board)->rules_version), TEXT((board)->name),          \
        NUMBER((board)->grid_hash), NUMBER((board)->is_relaxed)

int64_t scores_find_board(struct database *database, const struct board_key *board)
{
    return database_number(database,
                           "SELECT id FROM boards"
                           " WHERE (game, rules, name, grid, is_relaxed) = (?1, ?2, ?3, ?4, ?5)",
                           VALUES(BOARD_VALUES(board)));
}

int64_t scores_make_board(struct database *database, const struct board_key *board)
{
    char day[BOARD_DAY_CAPACITY];
    int64_t id = scores_find_board(database, board);
    return id ? id
              : database_number(
                    database,
                    "INSERT INTO boards (game, rules, name, grid, is_relaxed, day)"
                    " VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
                    VALUES(BOARD_VALUES(board), TEXT(board_day(board, day) ? day : NULL)));
}

bool scores_read_board(struct rows *rows, struct board_key *board)
{
    char game[NAME_CAPACITY];
    rows_text(rows, game, sizeof game);
    board->game = games_named(game);
    board->rules_version = rows_int(rows);
    rows_text(rows, board->name, sizeof board->name);
    board->grid_hash = (uint32_t)rows_wide(rows);
    board->is_relaxed = rows_int(rows);
    return board->game != GAME_COUNT;
}

/* Returns its id, or 0 at the end. */
static int64_t next_entry(struct rows *rows, struct score_entry *entry)
{
    do {
        if (!rows_next(rows))
            return 0;
    } while (!scores_read_board(rows, &entry->board));
    entry->score = rows_int(rows);
    entry->progress = rows_int(rows);
    rows_text(rows, entry->player, sizeof entry->player);
    entry->seed = (uint64_t)rows_wide(rows);
    rows_text(rows, entry->run, sizeof entry->run);
    entry->ended = rows_wide(rows);
    return rows_wide(rows);
}

void scores_add(struct database *database, const struct score_entry *entry, int64_t player,
                bool is_old)
{
    const char *run = entry->run[0] ? entry->run : NULL;
    if (database_number(database, "SELECT 1 FROM scores WHERE run = ?1 AND NOT (is_old AND ?2)",
                        VALUES(TEXT(run), NUMBER(is_old))))
        return;
    database_run(
        database,
        "INSERT INTO scores (board, player, name, score, progress, seed, run, ended, is_old)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
        VALUES(NUMBER(scores_make_board(database, &entry->board)), NUMBER(player),
               TEXT(entry->player), NUMBER(entry->score), NUMBER(entry->progress),
               NUMBER(entry->seed), TEXT(run), NUMBER(entry->ended), NUMBER(is_old)));
}

bool scores_has_run(struct database *database, const char *run)
{
    return database_number(database, "SELECT 1 FROM scores WHERE run = ?1", VALUES(TEXT(run)));
}

int scores_remove(struct database *database, const struct score_entry *like, int64_t player,
                  scores_visit_t *visit, void *context)
{
    int count = 0;
    for (struct score_entry entry;; count++) {
        struct rows rows = database_read(
            database,
            SELECT_ENTRIES
            "scores" WITH_BOARDS
            "WHERE run = ?1 OR (player = ?2 AND ended = ?3 AND ?4 IN ('', scores.name))",
            VALUES(TEXT(like->run), NUMBER(player), NUMBER(like->ended), TEXT(like->player)));
        int64_t id = next_entry(&rows, &entry);
        rows_close(&rows);
        if (!id || !database_run(database, "DELETE FROM scores WHERE id = ?1", VALUES(NUMBER(id))))
            break;
        visit(context, &entry);
    }

    return count;
}

void scores_visit_all(struct database *database, scores_visit_t *visit, void *context)
{
    struct score_entry entry;
    struct rows rows = database_read(
        database, SELECT_ENTRIES "scores CROSS" WITH_BOARDS "ORDER BY scores.id", NULL);
    while (next_entry(&rows, &entry))
        visit(context, &entry);
}

enum shelf { TODAY, ALL_TIME, STAGE, RACE, EARLIER_RULES, EARLIER_DAY };

struct sorted_board {
    enum shelf shelf;
    char day[BOARD_DAY_CAPACITY];
    struct score_entry leader;
};

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_boards(const void *first, const void *second)
{
    const struct sorted_board *one = first;
    const struct sorted_board *other = second;
    const struct board_key *a = &one->leader.board;
    const struct board_key *b = &other->leader.board;
    int order = compare_numbers(one->shelf, other->shelf);
    order = order ? order : strcmp(other->day, one->day);
    order = order ? order : compare_numbers(a->grid_hash != 0, b->grid_hash != 0);
    order = order ? order : compare_numbers(a->game, b->game);
    order = order ? order : compare_numbers(b->rules_version, a->rules_version);
    order = order ? order : strcmp(a->name, b->name);
    order = order ? order : compare_numbers(a->grid_hash, b->grid_hash);
    return order ? order : compare_numbers(a->is_relaxed, b->is_relaxed);
}

static enum shelf shelf_of(struct sorted_board *sorted, const char *this_day,
                           const int rules[GAME_COUNT])
{
    const struct board_key *board = &sorted->leader.board;
    bool is_daily = board_day(board, sorted->day);
    if (is_daily && strcmp(sorted->day, this_day) < 0)
        return EARLIER_DAY;
    if (board->rules_version != rules[board->game])
        return EARLIER_RULES;
    return is_daily ? TODAY : board_is_race(board) ? RACE : board->grid_hash ? STAGE : ALL_TIME;
}

struct board_list scores_list_boards(struct database *database, enum board_set set,
                                     const int rules[GAME_COUNT])
{
    struct board_date date = board_today();
    struct rows rows =
        database_read(database,
                      set == BOARDS_CURRENT ? SELECT_LEADERS "WHERE day IS NULL OR day >= ?1"
                      : set == BOARDS_ALL   ? SELECT_LEADERS "WHERE ?1 IS NOT NULL"
                                            : SELECT_LEADERS "WHERE day < ?1",
                      VALUES(TEXT(date.text)));
    struct board_list list = {0};
    struct sorted_board *sorted = NULL;
    for (struct sorted_board board; next_entry(&rows, &board.leader);) {
        board.shelf = shelf_of(&board, date.text, rules);
        sorted = memory_reserve(sorted, &list.capacity, list.count + 1, sizeof *sorted);
        sorted[list.count++] = board;
    }
    if (sorted)
        qsort(sorted, (size_t)list.count, sizeof *sorted, compare_boards);
    list.leaders = memory_resize(NULL, (size_t)list.count, sizeof *list.leaders);
    for (int i = 0; sorted && i < list.count; i++)
        list.leaders[i] = sorted[i].leader;
    free(sorted);
    return list;
}

bool scores_has_earlier_days(struct database *database)
{
    struct board_date date = board_today();
    return database_number(database, "SELECT 1 FROM boards WHERE day < ?1 AND latest IS NOT NULL",
                           VALUES(TEXT(date.text)));
}

/* A run's rank is counted in bands of 64 points, and then within its own. */
struct scores_place scores_own_place(struct database *database, const struct board_key *board,
                                     struct scores_viewer viewer)
{
    static const char OF_PLAYERS[] =
        "SELECT own.id,"
        " (SELECT count(*) FROM bests WHERE board = ?1 AND score > own.score) +"
        " (SELECT count(*) FROM bests WHERE board = ?1 AND score = own.score AND id <= own.id),"
        " (SELECT count(*) FROM bests WHERE board = ?1)"
        " FROM (SELECT 1) LEFT JOIN bests AS own ON own.board = ?1 AND own.player = ?2";
    static const char OF_RUNS[] =
        "SELECT own.id,"
        " (SELECT total(scores) FROM bands WHERE board = ?1 AND band > own.score >> 6) +"
        " (SELECT count(*) FROM scores"
        "  WHERE board = ?1 AND score BETWEEN own.score AND own.score | 63),"
        " (SELECT total(scores) FROM bands WHERE board = ?1)"
        " FROM boards LEFT JOIN scores AS own ON own.id = latest AND own.player = ?2"
        " WHERE boards.id = ?1";
    struct scores_place place = {0};
    for (struct rows rows = database_read(
             database, viewer.ranks_players ? OF_PLAYERS : OF_RUNS,
             VALUES(NUMBER(scores_find_board(database, board)), NUMBER(viewer.player)));
         rows_next(&rows);) {
        place.id = rows_wide(&rows);
        place.rank = rows_int(&rows);
        place.size = rows_int(&rows);
    }
    return place;
}

void scores_rank(struct database *database, const struct board_key *board,
                 struct scores_viewer viewer, struct ranking *ranking)
{
    static const char PLAYERS[] =
        SELECT_ENTRIES "bests JOIN scores ON scores.id = bests.id" WITH_BOARDS
                       "WHERE bests.board = ?1 ORDER BY bests.score DESC, bests.id LIMIT ?2";
    static const char RUNS[] = SELECT_ENTRIES
        "scores" WITH_BOARDS "WHERE board = ?1 ORDER BY score DESC, scores.id LIMIT ?2";
    struct scores_place own =
        viewer.player ? scores_own_place(database, board, viewer) : (struct scores_place){0};
    struct placing *place = ranking->places;
    struct rows rows =
        database_read(database, viewer.ranks_players ? PLAYERS : RUNS,
                      VALUES(NUMBER(scores_find_board(database, board)), NUMBER(SCORES_TOP)));
    for (int64_t id = 0; (id = next_entry(&rows, &place->entry)); place++) {
        place->rank = (int)(place - ranking->places) + 1;
        place->is_own = id == own.id;
    }
    if (own.rank > SCORES_TOP) {
        rows = database_read(database, SELECT_ENTRIES "scores" WITH_BOARDS "WHERE scores.id = ?1",
                             VALUES(NUMBER(own.id)));
        place->rank = own.rank;
        place->is_own = true;
        place += next_entry(&rows, &place->entry) != 0;
        rows_close(&rows);
    }
    ranking->count = (int)(place - ranking->places);
    ranking->size = own.size;
}

struct scores_records scores_records(struct database *database, const struct board_key *board)
{
    struct scores_records records = {0};
    for (struct rows rows = database_read(database,
                                          "SELECT (SELECT max(score) FROM scores WHERE board = ?1),"
                                          " farthest FROM boards WHERE id = ?1",
                                          VALUES(NUMBER(scores_find_board(database, board))));
         rows_next(&rows);) {
        records.score = rows_int(&rows);
        records.progress = rows_int(&rows);
    }
    return records;
}

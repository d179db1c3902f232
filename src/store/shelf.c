#include "store/shelf.h"

#include "base/memory.h"
#include "store/run_file.h"

#include <stdlib.h>

#define SELECT_RUNS                                                                                \
    "SELECT " SCORES_BOARD_COLUMNS ", runs.name, label, score, progress, seed, player,"            \
    " written_ms, bytes, is_over, was_played, is_old"                                              \
    " FROM runs CROSS JOIN boards ON boards.id = board "

void shelf_append(struct shelved_runs *runs, const struct shelved_run *run)
{
    runs->items = memory_reserve(runs->items, &runs->capacity, runs->count + 1, sizeof *run);
    runs->items[runs->count++] = *run;
}

static struct shelved_runs list(struct database *database, const char *sql,
                                const struct value *values)
{
    struct shelved_runs runs = {0};
    for (struct rows rows = database_read(database, sql, values); rows_next(&rows);) {
        struct shelved_run run = {0};
        if (!scores_read_board(&rows, &run.entry.board))
            continue;
        rows_text(&rows, run.entry.run, sizeof run.entry.run);
        rows_text(&rows, run.entry.player, sizeof run.entry.player);
        run.entry.score = rows_int(&rows);
        run.entry.progress = rows_int(&rows);
        run.entry.seed = (uint64_t)rows_wide(&rows);
        run.player = rows_wide(&rows);
        run.written_ms = rows_wide(&rows);
        run.entry.ended = run.written_ms / 1000;
        run.bytes = rows_int(&rows);
        run.is_over = rows_int(&rows);
        run.was_played = rows_int(&rows);
        run.is_old = rows_int(&rows);
        shelf_append(&runs, &run);
    }
    return runs;
}

/* Frees the list. */
static bool take_first(struct shelved_runs runs, struct shelved_run *run)
{
    if (runs.count > 0)
        *run = runs.items[0];
    free(runs.items);
    return runs.count > 0;
}

bool shelf_find(struct database *database, const char *name, struct shelved_run *run)
{
    return take_first(list(database, SELECT_RUNS "WHERE runs.name = ?1", VALUES(TEXT(name))), run);
}

bool shelf_own_best(struct database *database, const struct board_key *board, int64_t player,
                    struct shelved_run *run)
{
    return take_first(list(database,
                           SELECT_RUNS "WHERE runs.name = (SELECT run FROM scores WHERE"
                                       " player = ?2 AND board = ?1 ORDER BY score DESC, id)",
                           VALUES(NUMBER(scores_find_board(database, board)), NUMBER(player))),
                      run);
}

bool shelf_put(struct database *database, struct shelved_run *run)
{
    const struct score_entry *entry = &run->entry;
    struct shelved_run stored;
    if (shelf_find(database, entry->run, &stored)) {
        run->player = stored.player;
        run->is_over |= stored.is_over;
        run->is_old |= stored.is_old && stored.bytes == run->bytes;
        if (stored.is_over)
            return true;
    }
    return database_run(
        database,
        "REPLACE INTO runs (name, board, player, label, score, progress, seed, written_ms, bytes,"
        " is_over, was_played, is_old)"
        " SELECT ?1, ?2, id, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM players WHERE id = ?3",
        VALUES(TEXT(entry->run), NUMBER(scores_make_board(database, &entry->board)),
               NUMBER(run->player), TEXT(entry->player), NUMBER(entry->score),
               NUMBER(entry->progress), NUMBER(entry->seed), NUMBER(run->written_ms),
               NUMBER(run->bytes), NUMBER(run->is_over), NUMBER(run->was_played),
               NUMBER(run->is_old)));
}

void shelf_mark_best(struct database *database, const struct board_key *board, int64_t player,
                     int count)
{
    database_run(database,
                 "UPDATE runs INDEXED BY runs_of_player SET is_best = NOT is_best"
                 " WHERE player = ?2 AND is_over = 1 AND board = ?1 AND is_best <> (name IN"
                 "  (SELECT ifnull(run, '') FROM scores WHERE player = ?2 AND board = ?1"
                 "   ORDER BY score DESC, id LIMIT ?3))",
                 VALUES(NUMBER(scores_find_board(database, board)), NUMBER(player), NUMBER(count)));
}

/* The file goes before the commit. A row without a file does no harm, as any replay may be renamed,
 * but a file without a row would stay for ever. */
void shelf_drop(struct database *database, const char *folder, const char *name)
{
    if (database_run(database, "DELETE FROM runs WHERE name = ?1", VALUES(TEXT(name))))
        run_file_delete(folder, name);
}

/* Frees the list, and returns its length. */
static int drop_all(struct database *database, const char *folder, struct shelved_runs runs)
{
    for (int i = 0; i < runs.count; i++)
        shelf_drop(database, folder, runs.items[i].entry.run);
    free(runs.items);
    return runs.count;
}

void shelf_drop_player(struct database *database, const char *folder, int64_t player)
{
    drop_all(database, folder,
             list(database, SELECT_RUNS "WHERE player = ?1", VALUES(NUMBER(player))));
}

static bool is_too_large(struct database *database, int64_t most_bytes)
{
    return database_number(database, "SELECT value FROM folder WHERE name = 'replay bytes'", NULL) >
           most_bytes;
}

/* The board with the most replays has the lowest rank among them. The run that has just ended, ?1,
 * is spared, and ?2 is today. */
#define LOWEST_ON(boards)                                                                          \
    SELECT_RUNS "WHERE is_over AND runs.name <> ?1 AND board = (SELECT id FROM boards"             \
                " WHERE replays > (id = (SELECT board FROM runs WHERE name = ?1)) AND"             \
                " replays > 0 AND " boards " LIMIT 1) ORDER BY score, written_ms DESC LIMIT 1"

static void make_room(struct database *database, const char *folder,
                      const struct shelved_run *ended, int64_t most_bytes)
{
    static const char *const in_order[] = {
        LOWEST_ON("day < ?2 ORDER BY day"),
        SELECT_RUNS "WHERE is_over AND NOT is_best AND runs.name <> ?1 AND ?2 IS NOT NULL"
                    " ORDER BY written_ms LIMIT 1",
        LOWEST_ON("?2 IS NOT NULL ORDER BY replays DESC, grid = 0, rules"),
    };
    struct board_date today = board_today();
    for (int step = 0; step < COUNT_OF(in_order) && is_too_large(database, most_bytes);)
        step += !drop_all(
            database, folder,
            list(database, in_order[step], VALUES(TEXT(ended->entry.run), TEXT(today.text))));
}

void shelf_tidy(struct database *database, const char *folder, const struct shelved_run *ended,
                struct shelf_limits limits)
{
    shelf_mark_best(database, &ended->entry.board, ended->player, limits.best);
    drop_all(database, folder,
             list(database,
                  SELECT_RUNS "WHERE player = ?1 AND is_over = 1 AND is_best = 0 AND NOT is_old"
                              " ORDER BY written_ms DESC LIMIT -1 OFFSET ?2",
                  VALUES(NUMBER(ended->player), NUMBER(limits.recent))));
    make_room(database, folder, ended, limits.bytes);
}

struct shelved_runs shelf_unfinished(struct database *database, int64_t player)
{
    return list(database, SELECT_RUNS "WHERE player = ?1 AND is_over = 0", VALUES(NUMBER(player)));
}

struct shelved_runs shelf_latest(struct database *database, int64_t player)
{
    return player ? list(database,
                         SELECT_RUNS "WHERE player = ?1 ORDER BY was_played DESC, written_ms DESC"
                                     " LIMIT 10",
                         VALUES(NUMBER(player)))
                  : list(database, SELECT_RUNS "ORDER BY written_ms DESC LIMIT 10", NULL);
}

struct shelved_runs shelf_best(struct database *database, const struct board_key *board,
                               const uint64_t *seed, int count)
{
    struct value id = NUMBER(scores_find_board(database, board));
    return seed ? list(database,
                       SELECT_RUNS "WHERE is_over AND board = ?1 AND seed = ?3"
                                   " ORDER BY score DESC LIMIT ?2",
                       VALUES(id, NUMBER(count), NUMBER(*seed)))
                : list(database,
                       SELECT_RUNS "WHERE is_over AND board = ?1 ORDER BY score DESC LIMIT ?2",
                       VALUES(id, NUMBER(count)));
}

#include "store/schema.h"

#include "base/memory.h"

/* Triggers keep every total and ranking, so that none has to be counted from the scores. */
static const char *const first[] = {
    "CREATE TABLE folder (name TEXT PRIMARY KEY, value) WITHOUT ROWID;"
    "INSERT INTO folder VALUES ('replay bytes', 0);"
    "CREATE TABLE old_lines ("
    " line TEXT PRIMARY KEY, taken INTEGER NOT NULL, seen INTEGER NOT NULL"
    ") WITHOUT ROWID;",

    "CREATE TABLE players ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT UNIQUE, ticket TEXT,"
    " seen INTEGER NOT NULL DEFAULT 0, wrong_tries INTEGER NOT NULL DEFAULT 0,"
    " last_wrong INTEGER NOT NULL DEFAULT 0);"
    "INSERT INTO players (id, name) VALUES (1, '');"
    "CREATE TABLE keys ("
    " key TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"
    ") WITHOUT ROWID;"
    "CREATE INDEX keys_of_player ON keys (player);"
    "CREATE TABLE facts ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, name TEXT NOT NULL,"
    " value TEXT NOT NULL, PRIMARY KEY (player, name)"
    ") WITHOUT ROWID;",

    "CREATE TABLE boards ("
    " id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules INTEGER NOT NULL, name TEXT NOT NULL,"
    " grid INTEGER NOT NULL, is_relaxed INTEGER NOT NULL, day TEXT,"
    " farthest INTEGER NOT NULL DEFAULT 0, latest INTEGER, replays INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (game, rules, name, grid, is_relaxed));"
    "CREATE INDEX boards_by_day ON boards (day);"
    "CREATE INDEX boards_with_replays ON boards (day) WHERE replays > 0;"
    "CREATE TABLE scores ("
    " id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards,"
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, name TEXT NOT NULL,"
    " score INTEGER NOT NULL, progress INTEGER NOT NULL, seed INTEGER NOT NULL, run TEXT,"
    " ended INTEGER NOT NULL, is_old INTEGER NOT NULL);"
    "CREATE INDEX scores_by_rank ON scores (board, score DESC);"
    "CREATE INDEX scores_of_player ON scores (player, board, score DESC);"
    "CREATE INDEX scores_of_run ON scores (run);"
    "CREATE TABLE bests ("
    " board INTEGER, player INTEGER, score INTEGER NOT NULL, id INTEGER NOT NULL,"
    " PRIMARY KEY (board, player)"
    ") WITHOUT ROWID;"
    "CREATE INDEX bests_by_rank ON bests (board, score DESC, id);"
    "CREATE TABLE bands ("
    " board INTEGER, band INTEGER, scores INTEGER NOT NULL, PRIMARY KEY (board, band)"
    ") WITHOUT ROWID;",

    "CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN"
    " INSERT INTO bests VALUES (new.board, new.player, new.score, new.id)"
    "  ON CONFLICT DO UPDATE SET score = new.score, id = new.id WHERE score < new.score;"
    " INSERT INTO bands VALUES (new.board, new.score >> 6, 1)"
    "  ON CONFLICT DO UPDATE SET scores = scores + 1;"
    " UPDATE boards SET farthest = max(farthest, new.progress), latest = new.id"
    "  WHERE id = new.board;"
    "END;"
    "CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN"
    " DELETE FROM bests WHERE board = old.board AND player = old.player;"
    " INSERT INTO bests SELECT board, player, score, id FROM scores"
    "  WHERE player = old.player AND board = old.board ORDER BY score DESC, id LIMIT 1;"
    " UPDATE bands SET scores = scores - 1 WHERE board = old.board AND band = old.score >> 6;"
    " UPDATE boards SET"
    "  (farthest, latest) ="
    "   (SELECT ifnull(max(progress), 0), max(id) FROM scores WHERE board = old.board)"
    "  WHERE id = old.board AND (farthest = old.progress OR latest = old.id);"
    "END;",

    "CREATE TABLE runs ("
    " name TEXT PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards,"
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, label TEXT NOT NULL,"
    " score INTEGER NOT NULL, progress INTEGER NOT NULL, seed INTEGER NOT NULL,"
    " written_ms INTEGER NOT NULL, bytes INTEGER NOT NULL, is_over INTEGER NOT NULL,"
    " was_played INTEGER NOT NULL, is_old INTEGER NOT NULL, is_best INTEGER NOT NULL DEFAULT 0"
    ") WITHOUT ROWID;"
    "CREATE INDEX runs_of_player ON runs (player, is_over, is_best, written_ms);"
    "CREATE INDEX runs_by_rank ON runs (board, score) WHERE is_over;"
    "CREATE INDEX runs_by_seed ON runs (board, seed, score) WHERE is_over;"
    "CREATE INDEX runs_to_spare ON runs (written_ms) WHERE is_over AND NOT is_best;"
    "CREATE TRIGGER replay_added AFTER INSERT ON runs WHEN new.is_over BEGIN"
    " UPDATE folder SET value = value + new.bytes WHERE name = 'replay bytes';"
    " UPDATE boards SET replays = replays + 1 WHERE id = new.board;"
    "END;"
    "CREATE TRIGGER replay_removed AFTER DELETE ON runs WHEN old.is_over BEGIN"
    " UPDATE folder SET value = value - old.bytes WHERE name = 'replay bytes';"
    " UPDATE boards SET replays = replays - 1 WHERE id = old.board;"
    "END;",
    NULL,
};

const char *const *const schema_steps[] = {first};
const int schema_version = COUNT_OF(schema_steps);

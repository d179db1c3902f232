#include "support/ledger.h"

#include "base/memory.h"
#include "run/games.h"
#include "support/sandbox.h"

#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <sys/stat.h>

struct studio *ledger_start(enum game_kind game, const char *const *options)
{
    struct error error;
    struct studio *studio = studio_open(80, 24, options);
    MUST(run_start(studio->run, request_for(&studio->context, game, RUN_FOR_SCORE), &error));
    return studio;
}

void ledger_fly(struct run *run, int ticks)
{
    while (ticks-- > 0 && !run->is_over)
        run_step(run, run->leg.game->type->autopilot(run->leg.game));
}

int ledger_end(struct run *run)
{
    struct error error;
    int score = run->scene.status.score;
    MUST(run_restart(run, false, &error));
    return score;
}

void ledger_copy_old(const char *sample, const char *folder)
{
    glob_t found = {0};
    char from[PATH_MAX];
    snprintf(from, sizeof from, "%s/%s/", sandbox_source("tests/samples/version-1.0"), sample);
    MUST(glob(sandbox_format("%s*.t??", from), 0, NULL, &found) == 0 &&
         glob(sandbox_format("%sreplays/*", from), GLOB_APPEND, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct buffer file = sandbox_read(found.gl_pathv[i]);
        const char *path = sandbox_format("%s/%s", folder, found.gl_pathv[i] + strlen(from));
        struct timespec written = {1000000000 + (time_t)i, 0};
        sandbox_write(path, file.bytes, file.length);
        MUST(utimensat(AT_FDCWD, path, (struct timespec[]){written, written}, 0) == 0);
        buffer_free(&file);
    }
    globfree(&found);
}

struct score_entry ledger_entry(const char *name, int score, const char *day)
{
    struct score_entry entry = {
        .board = {games_type(GAME_HILLS)->rules_version, GAME_HILLS, "endless", 0, false},
        .score = score,
        .progress = score / 10,
        .seed = 7,
        .ended = 1798859045};
    snprintf(entry.player, sizeof entry.player, "%s", name);
    if (day)
        snprintf(entry.board.name, sizeof entry.board.name, "daily-%s", day);
    return entry;
}

const char *ledger_file(struct records *records, struct score_entry entry, int bytes)
{
    static int64_t written_ms = 1798859045000;
    struct run_file file = run_file_new(records->folder, records->player.id);
    const char *name = sandbox_format("%s", file.name);
    memset(buffer_room(&file.waiting, bytes), 0, (size_t)bytes);
    file.waiting.length = bytes;
    written_ms += 1000;
    records_file(
        records, file,
        (struct shelved_run){
            .entry = entry, .written_ms = written_ms, .is_over = true, .was_played = true});
    return name;
}

struct ledger ledger_read(const char *host)
{
    struct records records;
    struct error error;
    records_open(&records, host ? host : "tumbledown", host != NULL, 0);
    struct database *database = records_to_write(&records, &error);
    MUST(database);
    struct ledger ledger = {
        (int)database_number(database, "SELECT count(*) FROM scores", NULL),
        (int)database_number(database, "SELECT count(*) FROM runs WHERE NOT is_over", NULL),
        (int)database_number(database, "SELECT sum(score) FROM scores", NULL)};
    MUST(records_check(&records, &error));
    records_close(&records);
    return ledger;
}

#include "cli/painter.h"

#include "base/path.h"
#include "base/text.h"
#include "cli/progress.h"
#include "draw/chart.h"
#include "run/games.h"
#include "stage/pack.h"
#include "stage/starter.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Frees the image. `mode` is fopen()'s. A file that is left half written is removed. */
static bool save(struct image image, const char *path, const char *mode, const char *software,
                 struct error *error)
{
    struct stat status;
    FILE *file = fopen(path, mode);
    bool is_saved =
        file ? image_write(&image, file, software, error)
             : error_set(error, "%s",
                         errno == EEXIST ? "it exists, and is left as it is" : strerror(errno));
    if (file && !is_saved && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        unlink(path);
    if (file)
        fclose(file);
    image_free(&image);
    return is_saved || error_about(error, path);
}

/* Writing the two names the wrong way round must not cost a stage. */
static bool may_overwrite(const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0 ||
        image_was_written_by(path, IMAGE_BY_CHECK))
        return true;
    error_set(error, "it exists and was not drawn by check, so --picture will not overwrite it");
    return error_about(error, path);
}

static void print_notes(const char *name, const struct notes *notes, enum note_kind kind)
{
    fflush(stdout);
    for (int i = 0; i < notes->count; i++) {
        struct error line;
        if (notes->items[i].kind != kind)
            continue;
        if (kind == NOTE_FOUND) {
            fprintf(stderr, "  %s\n", notes->items[i].text);
            continue;
        }
        error_set(&line, "warning: %s", notes->items[i].text);
        error_about(&line, name);
        error_print(&line);
    }
}

static void print_warnings(const char *name, const struct stage *stage,
                           const struct verdict *verdict)
{
    print_notes(name, &stage->notes, NOTE_WARNING);
    if (verdict->ruling != RULING_OK)
        print_notes(name, &stage->notes, NOTE_SUSPECT);
    print_notes(name, &verdict->notes, NOTE_WARNING);
}

static void print_verdict(const char *name, const struct stage *stage,
                          const struct verdict *verdict)
{
    text_print(stdout, name);
    printf(": %s, %dx%d, grid %08" PRIx32 ", %s\n", verdict_word(verdict->ruling),
           stage->grid.right, stage->grid.height, stage->hash, verdict->summary);
    print_notes(name, &verdict->notes, NOTE_FOUND);
}

static bool judge(const struct stage *stage, struct verdict *verdict, struct error *error)
{
    const struct game_type *type = games_type(stage->game);
    struct game *game = type->open(stage, (struct game_setup){.lives = type->lives}, error);
    if (game) {
        game->type->judge(game, verdict);
        game->type->close(game);
    }
    return game != NULL;
}

/* A stage that cannot even be laid out still gets its picture, which may show why. */
static bool check_stage(const char *name, const struct stage_entry *entry, const char *picture)
{
    struct error error;
    struct verdict verdict = {0};
    progress_start(name);
    struct stage *stage = catalogue_load(entry, NULL, &error);
    bool is_judged = stage && (judge(stage, &verdict, &error) || error_about(&error, name));
    progress_stop();
    if (is_judged)
        print_verdict(name, stage, &verdict);
    else
        error_print(&error);
    bool is_ok = verdict.ruling == RULING_OK;
    if (stage)
        print_warnings(name, stage, &verdict);
    if (stage && *picture &&
        !save(chart_draw(stage, &verdict), picture, "wb", IMAGE_BY_CHECK, &error)) {
        error_print(&error);
        is_ok = false;
    }
    verdict_free(&verdict);
    stage_delete(stage);
    return is_ok;
}

static bool check_pack(const char *folder)
{
    struct catalogue stages;
    struct error error;
    bool is_ok = pack_list(&stages, folder, &error);
    if (!is_ok)
        error_print(&error);
    for (int i = 0; i < stages.count; i++)
        is_ok &= check_stage(stages.entries[i].path, &stages.entries[i], "");
    catalogue_close(&stages);
    return is_ok;
}

enum exit_status painter_check(const struct invocation *call)
{
    const struct catalogue *catalogue = &call->context->catalogue;
    const char *picture = call->options->picture;
    struct error error;
    if (*picture && (call->count > 1 || catalogue_find(catalogue, call->words[0]).is_pack)) {
        error_set(&error,
                  "--picture takes one stage, as in: tumbledown check --picture OUT.png STAGE");
        return command_end(&error, EXIT_USAGE);
    }
    if (*picture && !may_overwrite(picture, &error))
        return command_end(&error, EXIT_FAILED);
    bool is_ok = true;
    for (int i = 0; i < call->count; i++) {
        struct stage_entry entry = catalogue_find(catalogue, call->words[i]);
        is_ok &=
            entry.is_pack ? check_pack(entry.path) : check_stage(call->words[i], &entry, picture);
    }
    return is_ok ? EXIT_OK : EXIT_FAILED;
}

enum exit_status painter_new(enum game_kind game, const char *path)
{
    struct error error;
    if (!path_ends_with(path, ".png")) {
        error_set(&error, "new writes a PNG, so the name must end in .png");
        error_about(&error, path);
        return command_end(&error, EXIT_USAGE);
    }
    if (!save(starter_paint(game), path, "wbx", "tumbledown new", &error))
        return command_end(&error, EXIT_FAILED);
    text_print(stdout, path);
    printf(": written. Open it in a paint program, and play it as you paint with `tumbledown %s "
           "--watch FILE`\n",
           games[game].name);
    return EXIT_OK;
}

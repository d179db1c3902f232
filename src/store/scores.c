#include "store/scores.h"

#include "base/files.h"
#include "base/memory.h"

#include <errno.h>
#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char FILE_NAME[] = "scores.tsv";
enum { LONGEST_LINE = 512 };

typedef void visit_t(void *context, const struct score_entry *entry);

/* Returns how many lines were damaged. Those of other boards are passed over unread, and fast. */
static int visit_lines(FILE *file, const struct board_key *only, visit_t *visit, void *context)
{
    char *wanted = only ? memory_format("\t%s\t%s\t", games[only->game].name, only->name) : NULL;
    int damaged = 0;
    char line[LONGEST_LINE];
    for (bool starts_line = true, ends_line = true; fgets(line, sizeof line, file);
         starts_line = ends_line) {
        struct score_entry entry;
        ends_line = strlen(line) < sizeof line - 1 || line[sizeof line - 2] == '\n';
        if (!starts_line || (wanted && !strstr(line, wanted)) || strstr(line, "format\trules") ||
            strchr("\r\n", line[0]))
            continue;
        if (!score_line_read(&entry, line))
            damaged++;
        else if (!only || score_line_compare_boards(only, &entry.board) == 0)
            visit(context, &entry);
    }
    free(wanted);
    return damaged;
}

/* -1 on failure. */
static int visit_file(const char *folder, const struct board_key *only, visit_t *visit,
                      void *context, struct error *error)
{
    char *path = memory_format("%s/%s", folder, FILE_NAME);
    FILE *file = files_open_to_read(path, INT_MAX / 2, error);
    int damaged = file ? visit_lines(file, only, visit, context) : errno == ENOENT ? 0 : -1;
    if (file)
        fclose(file);
    else
        error_about(error, path);
    free(path);
    return damaged;
}

static int compare_rankings(const void *a, const void *b)
{
    return score_line_compare_boards(&((const struct ranking *)a)->top->board,
                                     &((const struct ranking *)b)->top->board);
}

/* The tree holds a ranking for each board seen so far. */
static void rank(void *tree, const struct score_entry *entry)
{
    struct score_entry copy = *entry;
    struct ranking **found = tfind(&(struct ranking){&copy, 1}, tree, compare_rankings);
    struct ranking *ranking = found ? *found : memory_zeroed(1, sizeof *ranking);
    int place = ranking->count;
    while (place > 0 && ranking->top[place - 1].score < entry->score)
        place--;
    if (place == SCORES_TOP)
        return;
    if (ranking->count < SCORES_TOP)
        ranking->top = memory_resize(ranking->top, (size_t)++ranking->count, sizeof *entry);
    memmove(&ranking->top[place + 1], &ranking->top[place],
            (size_t)(ranking->count - 1 - place) * sizeof *entry);
    ranking->top[place] = *entry;
    if (!found)
        tsearch(ranking, tree, compare_rankings);
}

bool scores_rank(struct rankings *rankings, const char *folder, const struct board_key *only,
                 struct error *error)
{
    void *tree = NULL;
    *rankings = (struct rankings){.damaged_lines = visit_file(folder, only, rank, &tree, error)};
    while (tree) {
        struct ranking *root = *(struct ranking **)tree;
        rankings->boards = memory_reserve(rankings->boards, &rankings->capacity,
                                          rankings->count + 1, sizeof *root);
        rankings->boards[rankings->count++] = *root;
        tdelete(root, &tree, compare_rankings);
        free(root);
    }
    if (rankings->count > 0)
        qsort(rankings->boards, (size_t)rankings->count, sizeof *rankings->boards,
              compare_rankings);
    return rankings->damaged_lines >= 0;
}

void scores_free(struct rankings *rankings)
{
    for (int i = 0; i < rankings->count; i++)
        free(rankings->boards[i].top);
    free(rankings->boards);
    *rankings = (struct rankings){0};
}

static bool makes_top(const char *folder, const struct score_entry *entry)
{
    struct rankings rankings;
    struct error error;
    scores_rank(&rankings, folder, &entry->board, &error);
    bool is_top = rankings.count == 0 || rankings.boards[0].count < SCORES_TOP ||
                  rankings.boards[0].top[SCORES_TOP - 1].score < entry->score;
    scores_free(&rankings);
    return is_top;
}

bool scores_add(const char *folder, const struct score_entry *entry, struct error *error)
{
    struct stat status;
    char *path = memory_format("%s/%s", folder, FILE_NAME);
    off_t size = stat(path, &status) == 0 ? status.st_size : 0;
    bool has_room =
        size < SCORES_FULL_BYTES / 2 || (size < SCORES_FULL_BYTES && makes_top(folder, entry));
    if (!has_room) {
        error_set(error, "not saved: the file is nearly full; move it away to start afresh");
        error_about(error, path);
    }
    char *line = score_line_write(entry);
    bool added = has_room && files_append_line(folder, FILE_NAME, SCORE_HEADING, line, error);
    free(line);
    free(path);
    return added;
}

struct rival_search {
    struct rivals rivals;
    const uint64_t *seed;
    int ghost_score;
};

static void weigh_rival(void *context, const struct score_entry *entry)
{
    struct rival_search *search = context;
    search->rivals.best_score = max_int(search->rivals.best_score, entry->score);
    search->rivals.best_progress = max_int(search->rivals.best_progress, entry->progress);
    if (entry->replay[0] && entry->score > search->ghost_score &&
        (!search->seed || *search->seed == entry->seed)) {
        search->ghost_score = entry->score;
        memcpy(search->rivals.ghost, entry->replay, sizeof entry->replay);
    }
}

struct rivals scores_rivals(const char *folder, const struct board_key *board, const uint64_t *seed)
{
    struct rival_search search = {.seed = seed, .ghost_score = -1};
    struct error error;
    visit_file(folder, board, weigh_rival, &search, &error);
    return search.rivals;
}

#include "ui/score_table.h"

#include "base/memory.h"
#include "base/text.h"
#include "run/games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct board_list score_table_list(struct database *database, enum board_set set)
{
    int rules[GAME_COUNT];
    for (enum game_kind game = 0; game < GAME_COUNT; game++)
        rules[game] = games_type(game)->rules_version;
    return scores_list_boards(database, set, rules);
}

/* A stage may be given any name. */
static bool could_pass_for_built_in(const struct board_key *board)
{
    static const char *const built_in[] = {"campaign", "endless", "daily-"};
    bool could = false;
    char *folded = board->grid_hash ? name_fold(board->name) : NULL;
    for (int i = 0; folded && i < COUNT_OF(built_in); i++)
        could |= strncmp(folded, built_in[i], strlen(built_in[i])) == 0;
    free(folded);
    return could;
}

struct score_text score_table_title(const struct board_key *board)
{
    struct score_text title;
    char rules[32] = "";
    if (board->rules_version != games_type(board->game)->rules_version)
        snprintf(rules, sizeof rules, ", rules %d", board->rules_version);
    snprintf(title.text, sizeof title.text, "%s %s%s%s%s", games[board->game].name,
             could_pass_for_built_in(board) ? "home-made " : "", board->name,
             board->is_relaxed ? ", relaxed" : "", rules);
    return title;
}

static bool differs_only_in_grid(struct board_key a, const struct board_key *b)
{
    bool differs = a.grid_hash != b->grid_hash && a.grid_hash && b->grid_hash;
    a.grid_hash = b->grid_hash;
    a.is_relaxed = b->is_relaxed;
    return differs && board_equal(&a, b);
}

struct score_text score_table_listed_title(const struct board_list *list, int index)
{
    const struct board_key *board = &list->leaders[index].board;
    struct score_text title = score_table_title(board);
    size_t length = strlen(title.text);
    for (int i = max_int(index - 2, 0); i < min_int(index + 3, list->count); i++)
        if (differs_only_in_grid(list->leaders[i].board, board))
            snprintf(title.text + length, sizeof title.text - length, ", grid %08" PRIx32,
                     board->grid_hash);
    return title;
}

struct score_text score_table_time(int milliseconds)
{
    struct score_text time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", milliseconds / 60000,
             milliseconds / 1000 % 60, milliseconds / 10 % 100);
    return time;
}

struct score_text score_table_points(const struct score_entry *entry)
{
    struct score_text points = {"no time"};
    if (!board_is_race(&entry->board))
        snprintf(points.text, sizeof points.text, "%d", entry->score);
    else if (entry->score > 0)
        points = score_table_time(board_milliseconds_of_score(entry->score));
    return points;
}

struct score_text score_table_progress(const struct score_entry *entry)
{
    struct score_text progress = {""};
    if (board_is_race(&entry->board))
        return progress;
    const struct game_type *game = games_type(entry->board.game);
    snprintf(progress.text, sizeof progress.text, "%s%d%s", game->before_progress, entry->progress,
             game->after_progress);
    return progress;
}

struct score_text score_table_row(const struct ranking *ranking, int index)
{
    const struct score_entry *entry = &ranking->places[index].entry;
    int rank_digits = snprintf(NULL, 0, "%2d", ranking->places[ranking->count - 1].rank);
    const char *name = entry->player[0] ? entry->player : "(no name)";
    int name_columns = NAME_MOST_LETTERS;
    for (int i = 0; i < ranking->count; i++)
        name_columns = max_int(name_columns, text_columns(ranking->places[i].entry.player));
    struct score_text row;
    snprintf(row.text, sizeof row.text, "%*d %7.12s  %s%*s %8.16s  %.10s", rank_digits,
             ranking->places[index].rank, score_table_points(entry).text, name,
             text_padding(name, name_columns), "", score_table_progress(entry).text,
             board_date(entry->ended).text);
    return row;
}

static void print_fields(const struct placing *place, FILE *stream)
{
    const struct score_entry *entry = &place->entry;
    const struct board_key *board = &entry->board;
    fprintf(stream, "%s\t%s\t%s\t%d\t%d\t%s\t%s\t%d\t%" PRIu64 "\t%08" PRIx32 "\t%d\t%s\n",
            games[board->game].name, name_guard(board->name).text,
            board->is_relaxed ? "relaxed" : "normal", place->rank, entry->score,
            name_guard(entry->player).text, board_date(entry->ended).text, entry->progress,
            entry->seed, board->grid_hash, board->rules_version, entry->run);
}

void score_table_print(struct database *database, enum board_set set, struct scores_viewer viewer,
                       FILE *stream, bool is_for_people)
{
    struct board_list list = database ? score_table_list(database, set) : (struct board_list){0};
    if (!is_for_people)
        fputs("game\tboard\tspeed\trank\tscore\tname\tdate\tprogress\tseed\tgrid\trules\treplay\n",
              stream);
    else if (list.count == 0)
        fputs("No scores yet.\n", stream);
    for (int i = 0; i < list.count; i++) {
        struct ranking ranking;
        scores_rank(database, &list.leaders[i].board, viewer, &ranking);
        if (is_for_people)
            fprintf(stream, "%s%s\n", i ? "\n" : "", score_table_listed_title(&list, i).text);
        for (int place = 0; place < ranking.count; place++) {
            if (is_for_people)
                fprintf(stream, "%s\n", score_table_row(&ranking, place).text);
            else
                print_fields(&ranking.places[place], stream);
        }
    }
    free(list.leaders);
}

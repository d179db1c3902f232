#include "ui/score_table.h"

#include "base/text.h"
#include "run/games.h"

#include <inttypes.h>

struct score_text score_table_title(const struct board_key *board)
{
    struct score_text title;
    char rules[32] = "";
    if (board->rules_version != games_type(board->game)->rules_version)
        snprintf(rules, sizeof rules, ", rules %d", board->rules_version);
    snprintf(title.text, sizeof title.text, "%s %s%s%s", games[board->game].name, board->name,
             board->is_relaxed ? ", relaxed" : "", rules);
    return title;
}

struct score_text score_table_row(const struct score_entry *entry, int rank)
{
    struct score_text row;
    char progress[24];
    const struct game_type *game = games_type(entry->board.game);
    snprintf(progress, sizeof progress, "%s%d%s", game->before_progress, entry->progress,
             game->after_progress);
    snprintf(row.text, sizeof row.text, "%2d %7d  %s%*s %8s  %.10s", rank + 1, entry->score,
             entry->player, LABEL_MOST_NAME_LETTERS - text_length(entry->player), "", progress,
             entry->date);
    return row;
}

static void print_fields(const struct score_entry *entry, int rank, FILE *stream)
{
    const struct board_key *board = &entry->board;
    fprintf(stream, "%s\t%s\t%s\t%d\t%d\t%s\t%s\t%d\t%" PRIu64 "\t%08" PRIx32 "\t%d\t%s\n",
            games[board->game].name, board->name, board->is_relaxed ? "relaxed" : "normal",
            rank + 1, entry->score, entry->player, entry->date, entry->progress, entry->seed,
            board->grid_hash, board->rules_version, entry->replay);
}

void score_table_print(const struct rankings *rankings, FILE *stream, bool is_for_people)
{
    if (!is_for_people)
        fputs("game\tboard\tspeed\trank\tscore\tname\tdate\tprogress\tseed\tgrid\trules\treplay\n",
              stream);
    else if (rankings->count == 0)
        fputs("No scores yet.\n", stream);
    for (int i = 0; i < rankings->count; i++) {
        const struct ranking *ranking = &rankings->boards[i];
        if (is_for_people)
            fprintf(stream, "%s%s\n", i ? "\n" : "", score_table_title(&ranking->top->board).text);
        for (int rank = 0; rank < ranking->count; rank++) {
            if (is_for_people)
                fprintf(stream, "%s\n", score_table_row(&ranking->top[rank], rank).text);
            else
                print_fields(&ranking->top[rank], rank, stream);
        }
    }
}

/* The menus of boards and of their scores. Choosing a score plays its replay. */
#include "app/menu.h"
#include "app/pages.h"
#include "app/score_table.h"

#include <stdlib.h>
#include <unistd.h>

static void watch(struct session *session, int rank)
{
    struct error error;
    char *path = shelf_path(session->context->data_folder,
                            session->menu.rankings.boards[session->menu.board].top[rank].replay);
    if (access(path, F_OK) != 0)
        error_set(&error, "that replay is no longer kept");
    else if (theatre_open(session, path, true, &error))
        error.message[0] = '\0';
    session_notify(session, &error);
    free(path);
}

static void open_board(struct session *session, int board)
{
    const struct ranking *ranking = &session->menu.rankings.boards[board];
    menu_open(session, score_table_title(&ranking->top->board).text, score_menu_open);
    session->menu.board = board;
    for (int rank = 0; rank < ranking->count; rank++)
        menu_add(session, watch, rank, "%s", score_table_row(&ranking->top[rank], rank).text);
    menu_add(session, NULL, 0, "Enter plays the replay");
}

void score_menu_open(struct session *session, int value)
{
    (void)value;
    struct rankings *rankings = &session->menu.rankings;
    struct error error;
    scores_free(rankings);
    menu_open(session, "SCORES", title_open);
    if (session->context->data_folder &&
        !scores_rank(rankings, session->context->data_folder, NULL, &error))
        session_notify(session, &error);
    for (int i = 0; i < rankings->count; i++) {
        const struct score_entry *best = rankings->boards[i].top;
        menu_add(session, open_board, i, "%-26s %7d  %s", score_table_title(&best->board).text,
                 best->score, best->player);
    }
    if (rankings->count == 0)
        menu_add(session, NULL, 0, "No scores yet");
}

/* The menu of boards, and that of one board's scores. Choosing a score plays its replay. */
#include "ui/menu.h"
#include "ui/pages/pages.h"
#include "ui/score_table.h"

#include <stdlib.h>
#include <unistd.h>

struct boards {
    struct menu menu;
    struct rankings rankings;
};

struct board {
    struct menu menu;
    const struct ranking *ranking; /* its opener's */
};

static void show_replay(struct menu *menu, int rank)
{
    struct session *session = menu->page.session;
    struct error error;
    char *path = replay_folder_path(session->context->data_folder,
                                    ((struct board *)menu)->ranking->top[rank].replay);
    bool is_open = access(path, F_OK) == 0 ? replay_page_open(session, path, &error)
                                           : error_set(&error, "that replay is no longer kept");
    session_report(session, is_open, &error);
    free(path);
}

static void list_scores(struct page *page)
{
    struct board *board = (struct board *)page;
    const struct ranking *ranking = board->ranking;
    menu_begin(&board->menu, score_table_title(&ranking->top->board).text);
    for (int rank = 0; rank < ranking->count; rank++)
        menu_add(&board->menu, show_replay, rank, "%s",
                 score_table_row(&ranking->top[rank], rank).text);
    menu_add(&board->menu, NULL, 0, "Enter plays the replay");
}

static const struct page_type board_page = {.bytes = sizeof(struct board),
                                            .show = list_scores,
                                            .key = menu_key,
                                            .draw = menu_draw,
                                            .free = menu_free};

static void open_board(struct menu *menu, int index)
{
    struct board *board = page_open(menu->page.session, &board_page);
    board->ranking = &((struct boards *)menu)->rankings.boards[index];
}

static void list_boards(struct page *page)
{
    struct boards *boards = (struct boards *)page;
    menu_begin(&boards->menu, "SCORES");
    for (int i = 0; i < boards->rankings.count; i++) {
        const struct score_entry *best = boards->rankings.boards[i].top;
        menu_add(&boards->menu, open_board, i, "%-26s %7d  %s",
                 score_table_title(&best->board).text, best->score, best->player);
    }
    if (boards->rankings.count == 0)
        menu_add(&boards->menu, NULL, 0, "No scores yet");
}

static void free_boards(struct page *page)
{
    scores_free(&((struct boards *)page)->rankings);
    menu_free(page);
}

static const struct page_type boards_page = {.bytes = sizeof(struct boards),
                                             .show = list_boards,
                                             .key = menu_key,
                                             .draw = menu_draw,
                                             .free = free_boards};

void scores_open(struct session *session)
{
    struct boards *boards = page_open(session, &boards_page);
    const char *folder = session->context->data_folder;
    struct error error;
    session_report(session, !folder || scores_rank(&boards->rankings, folder, NULL, &error),
                   &error);
}

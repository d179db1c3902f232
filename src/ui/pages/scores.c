/* The menus of boards, and that of one board's scores. Choosing a score plays its replay. */
#include "run/games.h"
#include "ui/menu.h"
#include "ui/pages/pages.h"
#include "ui/score_table.h"

#include <stdlib.h>
#include <string.h>

struct boards {
    struct menu menu;
    enum board_set set;
    struct board_list list;
};

struct board {
    struct menu menu;
    struct board_key key;
    struct ranking ranking;
};

static void show_replay(struct menu *menu, int index)
{
    struct session *session = menu->page.session;
    const struct score_entry *entry = &((struct board *)menu)->ranking.places[index].entry;
    struct error error;
    char *path = run_file_find(session->context->data_folder, entry->run);
    bool is_open = path && replay_page_open(session, path, entry->player, &error);
    if (!is_open && (!path || run_context_is_host(session->context)))
        error_set(&error, "that replay is no longer kept");
    session_report(session, is_open, &error);
    free(path);
}

static void list_scores(struct page *page)
{
    struct board *board = (struct board *)page;
    struct records *records = &page->session->context->records;
    const struct ranking *ranking = &board->ranking;
    struct error error;
    scores_rank(records_database(records), &board->key, records_viewer(records), &board->ranking);
    session_report(page->session, records_check(records, &error), &error);
    struct score_text title = score_table_title(&board->key);
    size_t length = strlen(title.text);
    if (ranking->count > SCORES_TOP) /* for a window too short to show that row */
        snprintf(title.text + length, sizeof title.text - length, ": %s %d",
                 records->is_host ? "you are" : "your latest is", ranking->places[SCORES_TOP].rank);
    menu_begin(&board->menu, title.text);
    for (int i = 0; i < ranking->count; i++) {
        const struct placing *place = &ranking->places[i];
        if (place->rank > i + 1)
            menu_add(&board->menu, NULL, 0, "%s", "");
        menu_add(&board->menu, show_replay, i, "%s%s", score_table_row(ranking, i).text,
                 !place->is_own     ? ""
                 : records->is_host ? "  you"
                                    : "  latest")
            ->stands_out = place->is_own;
    }
    menu_add(&board->menu, NULL, 0, "%d %s%s. Enter plays the replay", ranking->size,
             records->is_host ? "player" : "run", ranking->size == 1 ? "" : "s");
}

static const struct page_type board_page = {.bytes = sizeof(struct board),
                                            .show = list_scores,
                                            .key = menu_key,
                                            .draw = menu_draw,
                                            .free = menu_free};

static void open_board(struct menu *menu, int index)
{
    struct board *board = page_open(menu->page.session, &board_page);
    board->key = ((struct boards *)menu)->list.leaders[index].board;
}

static void open_earlier_days(struct menu *menu, int unused)
{
    (void)unused;
    struct boards *boards = page_open(menu->page.session, menu->page.type);
    boards->set = BOARDS_OF_EARLIER_DAYS;
}

static void add_boards(struct boards *boards)
{
    bool were_current = true;
    for (int i = 0; i < boards->list.count; i++) {
        const struct score_entry *best = &boards->list.leaders[i];
        bool is_current = best->board.rules_version == games_type(best->board.game)->rules_version;
        if (were_current && !is_current && boards->set == BOARDS_CURRENT)
            menu_add(&boards->menu, NULL, 0, "From earlier versions:");
        were_current = is_current;
        menu_add(&boards->menu, open_board, i, "%s\t %7s  %s",
                 score_table_listed_title(&boards->list, i).text, score_table_points(best).text,
                 best->player);
    }
}

static void list_boards(struct page *page)
{
    struct boards *boards = (struct boards *)page;
    struct records *records = &page->session->context->records;
    struct database *database = records_database(records);
    struct error error;
    free(boards->list.leaders);
    boards->list = score_table_list(database, boards->set);
    menu_begin(&boards->menu, boards->set == BOARDS_CURRENT ? "SCORES" : "EARLIER DAYS");
    add_boards(boards);
    if (boards->set == BOARDS_CURRENT && scores_has_earlier_days(database))
        menu_add(&boards->menu, open_earlier_days, 0, "Earlier days");
    if (session_report(page->session, records_check(records, &error), &error) &&
        boards->menu.count == 0)
        menu_add(&boards->menu, NULL, 0, "No scores yet");
}

static void free_boards(struct page *page)
{
    free(((struct boards *)page)->list.leaders);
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
    boards->set = BOARDS_CURRENT;
}

/* The first menu. */
#include "base/memory.h"
#include "run/games.h"
#include "ui/menu.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

#include <stdlib.h>

struct title {
    struct menu menu;
    bool is_back_from_play; /* so that a run which was left is what is chosen */
};

static void start(struct menu *menu, int game, bool is_daily)
{
    struct session *session = menu->page.session;
    struct error error;
    struct run_request request = request_for(session->context, (enum game_kind)game, RUN_FOR_SCORE);
    request.is_daily |= is_daily;
    ((struct title *)menu)->is_back_from_play =
        session_report(session, play_open(session, request, &error), &error);
}

static void play(struct menu *menu, int game)
{
    start(menu, game, false);
}

static void play_daily(struct menu *menu, int game)
{
    start(menu, game, true);
}

static void resume(struct menu *menu, int unused)
{
    (void)unused;
    struct session *session = menu->page.session;
    struct error error;
    if (session->aside)
        page_bring_back(session);
    else
        session_report(session, play_resume(session, &error), &error);
}

static void show_latest_replay(struct session *session)
{
    struct error error;
    char *path = run_context_latest_replay(session->context, &error);
    session_report(session, path && replay_page_open(session, path, &error), &error);
    free(path);
}

static void change_speed(struct session *session)
{
    session->context->options.is_relaxed = !session->context->options.is_relaxed;
    page_refresh(session->top);
}

static void quit(struct session *session)
{
    session->must_quit = true;
}

/* What comes after the games. */
static const struct {
    const char *label;
    void (*choose)(struct session *session);
} others[] = {
    {"Stages and courses", stages_open},
    {"Scores", scores_open},
    {"Latest replay", show_latest_replay},
    {"Speed: ", change_speed},
    {"Help", help_open},
    {"Quit", quit},
};

static void choose_other(struct menu *menu, int index)
{
    others[index].choose(menu->page.session);
}

static bool can_resume(const struct session *session)
{
    struct replay_slot slot = {0};
    bool has_run = session->aside || run_context_take_unfinished(session->context, &slot);
    replay_folder_release(&slot, FATE_UNFINISHED);
    return has_run;
}

static void list(struct page *page)
{
    struct title *title = (struct title *)page;
    struct menu *menu = &title->menu;
    const char *speed = page->session->context->options.is_relaxed ? "relaxed" : "normal";
    bool has_run = can_resume(page->session);
    menu_begin(menu, "");
    if (has_run)
        menu_add(menu, resume, 0, "Resume your run");
    for (int game = 0; game < GAME_COUNT; game++)
        menu_add(menu, play, game, "%s", games_type((enum game_kind)game)->title);
    for (int game = 0; game < GAME_COUNT; game++)
        if (games[game].has_endless)
            menu_add(menu, play_daily, game, "Today's %s", games[game].name);
    for (int i = 0; i < COUNT_OF(others); i++)
        menu_add(menu, choose_other, i, "%s%s", others[i].label,
                 others[i].choose == change_speed ? speed : "");
    if (page->session->aside && title->is_back_from_play)
        menu->chosen = 0;
    title->is_back_from_play = false;
}

static micros_t tick_period(const struct page *page)
{
    (void)page;
    return run_view_tick_period(false);
}

static void tick(struct page *page)
{
    showcase_tick(page->session);
}

static const struct page_type title_page = {
    .bytes = sizeof(struct title),
    .show = list,
    .key = menu_key,
    .tick_period = tick_period,
    .tick = tick,
    .draw = menu_draw,
    .free = menu_free,
};

void title_open(struct session *session)
{
    page_open(session, &title_page);
}

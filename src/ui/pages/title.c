/* The first menu. */
#include "base/memory.h"
#include "base/text.h"
#include "run/cup.h"
#include "run/games.h"
#include "run/unfinished.h"
#include "ui/menu.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

#include <stdlib.h>
#include <string.h>

static const micros_t LOOK_EVERY = SECONDS(2);
enum { NAME_COLUMNS = 10, NAMED_GUESTS = 2 };

/* What it says of the other guests. */
struct company {
    char names[2 * NAME_CAPACITY + 16]; /* empty if there are none */
    int racers;                         /* in the open lobby */
};

struct title {
    struct menu menu;
    struct company company;
    micros_t next_look;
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

static void race(struct menu *menu, int unused)
{
    (void)unused;
    struct error error;
    session_report(menu->page.session, race_open(menu->page.session, "", &error), &error);
}

static void list_guests(struct menu *menu, int unused)
{
    (void)unused;
    crowd_open(menu->page.session);
}

static struct company look_at_company(struct title *title)
{
    struct session *session = title->menu.page.session;
    struct crowd crowd = presence_look(&session->context->presence);
    struct company company = {0};
    int length = 0;
    for (int i = 0; i < crowd.count; i++) {
        const char *name = crowd.guests[i].name;
        company.racers += cup_is_open_table(crowd.guests[i].table);
        if (i < NAMED_GUESTS)
            length += snprintf(company.names + length, sizeof company.names - (size_t)length,
                               "%s%.*s", i ? ", " : "", text_fit(name, NAME_COLUMNS), name);
    }
    if (crowd.count > NAMED_GUESTS)
        snprintf(company.names + length, sizeof company.names - (size_t)length, " +%d",
                 crowd.count - NAMED_GUESTS);
    free(crowd.guests);
    title->next_look = session->now + LOOK_EVERY;
    return company;
}

static void add_company(struct title *title)
{
    title->company = look_at_company(title);
    if (title->company.racers > 0)
        menu_add(&title->menu, race, 0, "Race: join %d", title->company.racers)->stands_out = true;
    else
        menu_add(&title->menu, race, 0, "Race");
    if (title->company.names[0])
        menu_add(&title->menu, list_guests, 0, "Watch %s", title->company.names)->stands_out = true;
}

static void resume(struct menu *menu, int unused)
{
    (void)unused;
    struct session *session = menu->page.session;
    struct error error;
    if (session->aside)
        page_bring_back(session);
    else
        session_report(session, play_resume(session, NULL, &error), &error);
}

static void show_latest_replay(struct session *session)
{
    struct error error;
    char *path = unfinished_latest_replay(&session->context->records, &error);
    bool is_open = path && replay_page_open(session, path, NULL, &error);
    if (path && !is_open && run_context_is_host(session->context))
        error_set(&error, "that replay is no longer kept");
    session_report(session, is_open, &error);
    free(path);
}

static void change_speed(struct session *session)
{
    struct run_context *context = session->context;
    context->options.is_relaxed = !context->options.is_relaxed;
    facts_set_number(&context->records.facts, FACT_RELAXED, "", context->options.is_relaxed);
    page_refresh(session->top);
}

static const char *speed_of(const struct run_context *context)
{
    return context->options.is_relaxed ? "relaxed" : "normal";
}

static const char *name_of(const struct run_context *context)
{
    return context->options.name;
}

static void quit(struct session *session)
{
    session->must_quit = true;
}

/* What comes after the games. */
static const struct {
    const char *label;
    void (*choose)(struct session *session);
    const char *(*value)(const struct run_context *context); /* after the label, or NULL */
    enum { ANYWHERE, AT_HOME, ON_A_HOST } place;
} others[] = {
    {"Stages and courses", stages_open, NULL, ANYWHERE},
    {"Scores", scores_open, NULL, ANYWHERE},
    {"Latest replay", show_latest_replay, NULL, ANYWHERE},
    {"Speed: ", change_speed, speed_of, ANYWHERE},
    {"Name: ", naming_open, name_of, AT_HOME},
    {"Ticket for ", ticket_open, name_of, ON_A_HOST},
    {"Help", help_open, NULL, ANYWHERE},
    {"Quit", quit, NULL, ANYWHERE},
};

static void choose_other(struct menu *menu, int index)
{
    others[index].choose(menu->page.session);
}

static void list_unfinished(struct menu *menu, int unused)
{
    (void)unused;
    ((struct title *)menu)->is_back_from_play = true;
    unfinished_open(menu->page.session);
}

static void add_ways_back(struct menu *menu)
{
    const struct session *session = menu->page.session;
    struct records *records = &session->context->records;
    struct shelved_runs runs = unfinished_list(records);
    bool is_elsewhere =
        !session->aside && runs.count > 0 && unfinished_is_open(records, runs.items[0].entry.run);
    if (session->aside || runs.count > 0)
        menu_add(menu, resume, 0, "Resume your run%s", is_elsewhere ? " here" : "");
    if (runs.count > 0)
        menu_add(menu, list_unfinished, 0, "Unfinished runs: %d", runs.count);
    free(runs.items);
}

static void list(struct page *page)
{
    struct title *title = (struct title *)page;
    struct menu *menu = &title->menu;
    struct run_context *context = page->session->context;
    run_context_recognise(context);
    menu_begin(menu, "");
    add_ways_back(menu);
    for (int game = 0; game < GAME_COUNT; game++)
        menu_add(menu, play, game, "%s", games_type((enum game_kind)game)->title);
    for (int game = 0; game < GAME_COUNT; game++)
        if (games[game].has_endless)
            menu_add(menu, play_daily, game, "Today's %s", games[game].name);
    add_company(title);
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i].place != (run_context_is_host(context) ? AT_HOME : ON_A_HOST))
            menu_add(menu, choose_other, i, "%s%s", others[i].label,
                     others[i].value ? others[i].value(context) : "");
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
    struct title *title = (struct title *)page;
    showcase_tick(page->session);
    if (page->session->now < title->next_look)
        return;
    struct company company = look_at_company(title);
    if (company.racers != title->company.racers || strcmp(company.names, title->company.names) != 0)
        list(page);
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

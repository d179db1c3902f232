#include "app/menu.h"

#include "app/help.h"
#include "app/run_view.h"
#include "app/watch.h"
#include "base/memory.h"
#include "draw/logo.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

#include <stdarg.h>

enum { BACKDROP_TICKS = 20 * TICKS_PER_SECOND, SIDE_BY_SIDE_COLUMNS = 70 };

static void play_behind(struct session *session, enum game_kind game)
{
    session->best_px = 0;
    watch_stop(session);
    if (!run_start(&session->run, (struct outing){.game = game, .purpose = RUN_UNKEPT},
                   &session->farewell))
        session->must_quit = true;
}

void menu_start_backdrop(struct session *session)
{
    if (!session->run.leg.game || session->run.purpose != RUN_UNKEPT || session->watch.entry.path)
        play_behind(session, GAME_HILLS);
}

static void move_choice(struct menu *menu, int direction)
{
    for (int step = 1; step <= menu->count; step++) {
        int next = floor_modulo(menu->chosen + direction * step, menu->count);
        if (menu->items[next].choose) {
            menu->chosen = next;
            return;
        }
    }
}

static void on_key(struct session *session, struct key key)
{
    struct menu *menu = &session->menu;
    bool goes_back =
        key.event.key == SPECIAL_ESCAPE || key_is(key, ACTION_LEFT) || key_is(key, ACTION_MENU);
    bool chooses =
        key.event.key == SPECIAL_ENTER || key.event.key == ' ' || key_is(key, ACTION_RIGHT);
    session->is_changed = true;
    if (key.event.kind == EVENT_REPEAT && !key_is(key, ACTION_UP) && !key_is(key, ACTION_DOWN))
        return;
    if (menu->shows_help || key_is(key, ACTION_HELP))
        menu->shows_help = !menu->shows_help;
    else if (key_is(key, ACTION_UP) || key_is(key, ACTION_DOWN))
        move_choice(menu, key_is(key, ACTION_UP) ? -1 : 1);
    else if (goes_back && menu->back)
        menu->back(session, 0);
    else if (chooses && menu->count > 0 && menu->items[menu->chosen].choose)
        menu->items[menu->chosen].choose(session, menu->items[menu->chosen].value);
}

static micros_t tick_period(const struct session *session)
{
    return session->menu.back || session->menu.shows_help ? 0 : run_view_tick_period(false);
}

/* The two games take turns. */
static void tick(struct session *session)
{
    struct run *run = &session->run;
    run_view_step(session, run->leg.game->type->autopilot(run->leg.game));
    if (run->is_over || run->leg.setup.stages_cleared > 0 ||
        (run->header.mode == RUN_ENDLESS && run->leg.ticks > BACKDROP_TICKS))
        play_behind(session, run->header.board.game == GAME_HILLS ? GAME_GIRDERS : GAME_HILLS);
}

struct box menu_draw_backdrop(struct session *session, int panel_rows)
{
    struct picture *picture = &session->picture;
    int logo_rows = logo_draw(picture, 0, picture->rows - 1 - panel_rows);
    struct box area = {0, logo_rows, picture->columns, picture->rows - 1 - logo_rows};
    run_view_draw(session, area, false);
    return area;
}

static void add_items(const struct menu *menu, struct panel *panel, int rows)
{
    int first = clamp_int(menu->chosen - rows / 2, 0, max_int(menu->count - rows, 0));
    for (int i = first; i < min_int(first + rows, menu->count); i++) {
        bool is_chosen = i == menu->chosen && menu->items[i].choose;
        bool has_more = (i == first && i > 0) || (i == first + rows - 1 && i < menu->count - 1);
        panel_add(panel,
                  is_chosen               ? INK_ACCENT
                  : menu->items[i].choose ? INK_TEXT
                                          : INK_FAINT,
                  "%s %s",
                  is_chosen  ? ">"
                  : has_more ? ":"
                             : " ",
                  menu->items[i].label);
    }
}

static void draw(struct session *session)
{
    const struct menu *menu = &session->menu;
    struct box area = menu_draw_backdrop(session, menu->shows_help ? session->picture.rows
                                                                   : min_int(menu->count, 12) + 3);
    struct panel panel = {0};
    if (menu->shows_help) {
        help_draw_both(session);
        return;
    }
    if (menu->title[0])
        panel_add_centred(&panel, INK_LOGO, "%s", menu->title);
    add_items(menu, &panel, min_int(area.height - 2, PANEL_MOST_LINES) - panel.count);
    if (!menu->back && area.width >= SIDE_BY_SIDE_COLUMNS) /* beside the cart, not over it */
        area = (struct box){area.width * 2 / 5, area.y, area.width * 3 / 5, area.height};
    panel_draw(&panel, &session->picture, area, PANEL_MIDDLE);
    status_bar_hints(&session->picture, menu->back ? "Up/Down choose|Enter select|q quit|Esc back|"
                                                   : "Up/Down choose|Enter select|q quit|? help|");
}

static const struct page menu_page = {on_key, NULL, tick_period, tick, draw, false};

void menu_open(struct session *session, const char *title, menu_choice_t *back)
{
    struct menu *menu = &session->menu;
    menu->count = menu->chosen = 0;
    menu->back = back;
    menu->shows_help = false;
    snprintf(menu->title, sizeof menu->title, "%s", title);
    menu_start_backdrop(session);
    session_show(session, &menu_page);
}

void menu_add(struct session *session, menu_choice_t *choose, int value, const char *format, ...)
{
    struct menu *menu = &session->menu;
    menu->items =
        memory_reserve(menu->items, &menu->capacity, menu->count + 1, sizeof *menu->items);
    struct menu_item *item = &menu->items[menu->count++];
    *item = (struct menu_item){.choose = choose, .value = value};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    if (!menu->items[menu->chosen].choose && choose)
        menu->chosen = menu->count - 1;
}

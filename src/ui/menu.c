#include "ui/menu.h"

#include "base/memory.h"
#include "base/text.h"
#include "draw/status_bar.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_BY_SIDE_COLUMNS = 70,
    MARGIN_COLUMNS = 4,      /* with the mark of what is chosen */
    LEAST_TAIL_COLUMNS = 17, /* after a tab */
    ROWS_BEFORE_LOGO = 14    /* of items, which the logo makes room for */
};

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

void menu_key(struct page *page, struct key key)
{
    struct menu *menu = (struct menu *)page;
    bool goes_back =
        key.event.key == SPECIAL_ESCAPE || key_is(key, ACTION_LEFT) || key_is(key, ACTION_MENU);
    bool chooses =
        key.event.key == SPECIAL_ENTER || key.event.key == ' ' || key_is(key, ACTION_RIGHT);
    page->session->is_changed = true;
    if (key.event.kind == EVENT_REPEAT && !key_is(key, ACTION_UP) && !key_is(key, ACTION_DOWN))
        return;
    if (key_is(key, ACTION_HELP))
        help_open(page->session);
    else if (key_is(key, ACTION_UP) || key_is(key, ACTION_DOWN))
        move_choice(menu, key_is(key, ACTION_UP) ? -1 : 1);
    else if (goes_back && page->opener)
        page_close(page);
    else if (chooses && menu->count > 0 && menu->items[menu->chosen].choose)
        menu->items[menu->chosen].choose(menu, menu->items[menu->chosen].value);
}

/* A word that does not fit is left out whole. */
static void lay_out(char line[2 * MENU_LABEL_CAPACITY], const struct menu *menu, int index,
                    int columns)
{
    char head[MENU_LABEL_CAPACITY];
    memcpy(head, menu->items[index].label, sizeof head);
    char *tail = head + strcspn(head, "\t");
    int head_columns = min_int(menu->head_columns, columns - LEAST_TAIL_COLUMNS);
    if (*tail) {
        *tail++ = '\0';
        head[text_fit(head, head_columns)] = '\0';
    }
    snprintf(line, 2 * (size_t)MENU_LABEL_CAPACITY, "%s%*s%s", head,
             *tail ? text_padding(head, head_columns) : 0, "", tail);
    int length = text_fit(line, columns);
    int words = length;
    while (line[length] && words > 0 && line[words] != ' ')
        words--;
    line[words > length / 2 ? words : length] = '\0';
}

static void add_items(const struct menu *menu, struct panel *panel, int rows, int columns)
{
    int first = clamp_int(menu->chosen - rows / 2, 0, max_int(menu->count - rows, 0));
    for (int i = first; i < min_int(first + rows, menu->count); i++) {
        bool is_chosen = i == menu->chosen && menu->items[i].choose;
        bool has_more = (i == first && i > 0) || (i == first + rows - 1 && i < menu->count - 1);
        char line[2 * MENU_LABEL_CAPACITY];
        lay_out(line, menu, i, columns - MARGIN_COLUMNS);
        panel_add(panel,
                  is_chosen                   ? INK_ACCENT
                  : menu->items[i].stands_out ? INK_GOOD
                  : menu->items[i].choose     ? INK_TEXT
                                              : INK_FAINT,
                  "%s %s",
                  is_chosen  ? ">"
                  : has_more ? ":"
                             : " ",
                  line);
    }
}

void menu_draw(struct page *page, struct picture *picture)
{
    const struct menu *menu = (const struct menu *)page;
    struct box area =
        showcase_draw(page->session, picture, min_int(menu->count, ROWS_BEFORE_LOGO) + 3);
    struct panel panel = {0};
    if (menu->title[0])
        panel_add_centred(&panel, INK_LOGO, "%s", menu->title);
    add_items(menu, &panel, min_int(area.height - 2, PANEL_MOST_LINES) - panel.count, area.width);
    if (!page->opener && area.width >= SIDE_BY_SIDE_COLUMNS) /* beside the cart, not over it */
        area = (struct box){area.width * 2 / 5, area.y, area.width * 3 / 5, area.height};
    panel_draw(&panel, picture, area, PANEL_MIDDLE);
    status_bar_hints(picture, menu->hints    ? menu->hints
                              : page->opener ? "Up/Down choose|Enter select|q quit|Esc back|"
                                             : "Up/Down choose|Enter select|q quit|? help|");
}

void menu_free(struct page *page)
{
    free(((struct menu *)page)->items);
}

void menu_begin(struct menu *menu, const char *title)
{
    menu->chosen_before = menu->count > 0 ? menu->items[menu->chosen] : (struct menu_item){0};
    menu->count = menu->chosen = menu->head_columns = 0;
    snprintf(menu->title, sizeof menu->title, "%s", title);
}

struct menu_item *menu_add(struct menu *menu, menu_choice_t *choose, int value, const char *format,
                           ...)
{
    menu->items =
        memory_reserve(menu->items, &menu->capacity, menu->count + 1, sizeof *menu->items);
    struct menu_item *item = &menu->items[menu->count++];
    *item = (struct menu_item){.choose = choose, .value = value};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    char *tab = strchr(item->label, '\t');
    if (tab) {
        *tab = '\0';
        menu->head_columns = max_int(menu->head_columns, text_columns(item->label));
        *tab = '\t';
    }
    bool was_chosen = choose == menu->chosen_before.choose && value == menu->chosen_before.value;
    if (choose && (was_chosen || !menu->items[menu->chosen].choose))
        menu->chosen = menu->count - 1;
    return item;
}

/* What every page that is a list to choose from is made with. Its `show` lists the items. */
#ifndef TUMBLEDOWN_UI_MENU_H
#define TUMBLEDOWN_UI_MENU_H

#include "ui/session.h"

enum { MENU_LABEL_CAPACITY = 300 };

struct menu;
typedef void menu_choice_t(struct menu *menu, int value);

struct menu_item {
    char label[MENU_LABEL_CAPACITY];

    menu_choice_t *choose; /* NULL for a line that is only shown */
    int value;
    bool stands_out;
};

/* The start of such a page's own structure. */
struct menu {
    struct page page;
    char title[MENU_LABEL_CAPACITY]; /* empty for the first, under the logo */
    const char *hints;               /* in place of the usual, or NULL */
    struct menu_item *items;
    int count, capacity, chosen;
    int head_columns;               /* the most that any item has before a tab */
    struct menu_item chosen_before; /* the list was last begun */
};

/* Empties the list. What was chosen is chosen again, if it is added again. */
void menu_begin(struct menu *menu, const char *title);
/* What comes before a tab is made as wide in every item, and is cut short in a narrow window. */
struct menu_item *menu_add(struct menu *menu, menu_choice_t *choose, int value, const char *format,
                           ...) __attribute__((format(printf, 4, 5)));

/* For its `struct page_type`. */
void menu_key(struct page *page, struct key key);
void menu_draw(struct page *page, struct picture *picture);
void menu_free(struct page *page);

#endif

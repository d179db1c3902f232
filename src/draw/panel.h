/* Boxes of text over the picture: menus, help, cards and results. */
#ifndef TUMBLEDOWN_DRAW_PANEL_H
#define TUMBLEDOWN_DRAW_PANEL_H

#include "base/picture.h"

enum { PANEL_MOST_LINES = 40, PANEL_LINE_CAPACITY = 320 };

enum panel_place { PANEL_MIDDLE, PANEL_HIGH };

/* A zeroed one is empty. */
struct panel {
    int count;
    struct panel_line {
        ink_t ink;
        bool is_centred;
        char text[PANEL_LINE_CAPACITY];
    } lines[PANEL_MOST_LINES];
};

void panel_add(struct panel *panel, ink_t ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void panel_add_centred(struct panel *panel, ink_t ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void panel_add_gap(struct panel *panel);
/* Breaks the text at spaces into lines of at most `columns`. */
void panel_add_wrapped(struct panel *panel, ink_t ink, const char *text, int columns);
/* Within `area`, in cells. Gaps are left out if it is short of rows. */
void panel_draw(const struct panel *panel, struct picture *picture, struct box area,
                enum panel_place place);

#endif

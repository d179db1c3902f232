/* A line that the player types, such as a name. */
#ifndef TUMBLEDOWN_UI_TEXT_FIELD_H
#define TUMBLEDOWN_UI_TEXT_FIELD_H

#include "store/name.h"
#include "ui/session.h"

/* A zeroed one is empty. */
struct text_field {
    char text[NAME_CAPACITY];
    bool is_offer; /* which typing replaces */
};

/* Takes letters, up to as many as a name has, Backspace, and Ctrl-U to start again. */
void text_field_key(struct text_field *field, struct key key);
/* The whole page, over the showcase. The remark may be empty. */
void text_field_draw(const struct text_field *field, struct page *page, struct picture *picture,
                     const char *question, const char *remark, const char *hints);

#endif

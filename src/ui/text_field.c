#include "ui/text_field.h"

#include "base/text.h"
#include "draw/status_bar.h"
#include "ui/showcase.h"

#include <string.h>

enum { REMARK_COLUMNS = 36 };

static void rub_out(char *text)
{
    const char *last = text;
    struct text_cluster cluster;
    for (const char *next = text; *next; text_next_cluster(&next, &cluster))
        last = next;
    text[last - text] = '\0';
}

static void add(char text[NAME_CAPACITY], uint32_t letter)
{
    size_t length = strlen(text);
    if (length + TEXT_LETTER_CAPACITY > NAME_CAPACITY)
        return;
    text_encode(text + length, letter);
    if (text_count_clusters(text) > NAME_MOST_LETTERS || text_columns(text) > NAME_MOST_COLUMNS)
        text[length] = '\0';
}

void text_field_key(struct text_field *field, struct key key)
{
    if (field->is_offer && key.event.text)
        field->text[0] = '\0';
    field->is_offer = false;
    if (key.event.key == SPECIAL_BACKSPACE)
        rub_out(field->text);
    else if (key.event.key == EVENT_CONTROL('u'))
        field->text[0] = '\0';
    else if (key.event.text)
        add(field->text, key.event.text);
}

void text_field_draw(const struct text_field *field, struct page *page, struct picture *picture,
                     const char *question, const char *remark, const char *hints)
{
    struct panel panel = {0};
    panel_add_wrapped(&panel, INK_TEXT, question, REMARK_COLUMNS);
    panel_add_gap(&panel);
    panel_add_centred(&panel, INK_ACCENT, "%s_", field->text);
    if (remark[0])
        panel_add_gap(&panel);
    panel_add_wrapped(&panel, INK_WARNING, remark, REMARK_COLUMNS);
    for (int i = 0; i < panel.count; i++)
        panel.lines[i].is_centred = true;
    panel_draw(&panel, picture, showcase_draw(page->session, picture, panel.count + 2),
               PANEL_MIDDLE);
    status_bar_hints(picture, hints);
}

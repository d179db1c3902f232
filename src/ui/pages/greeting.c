/* The page on which a guest gives a name. */
#include "base/text.h"
#include "draw/status_bar.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

#include <string.h>

struct greeting {
    struct page page;
    char typed[LABEL_CAPACITY];
};

static void rub_out(char *name)
{
    const char *last = name;
    for (const char *next = name; *next; text_next(&next))
        last = next;
    name[last - name] = '\0';
}

static void on_key(struct page *page, struct key key)
{
    char *typed = ((struct greeting *)page)->typed;
    char *name = page->session->context->options.name;
    size_t length = strlen(typed);
    if (key.event.key == SPECIAL_ENTER) {
        label_clean(name, typed, LABEL_MOST_NAME_LETTERS);
        if (name[0])
            page_close(page);
    } else if (key.event.key == SPECIAL_ESCAPE) {
        page->session->must_quit = true;
    } else if (key.event.key == SPECIAL_BACKSPACE) {
        rub_out(typed);
    } else if (key.event.text && text_length(typed) < LABEL_MOST_NAME_LETTERS) {
        text_encode(typed + length, key.event.text);
    }
}

static void draw(struct page *page, struct picture *picture)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_TEXT, "Your name, for the scores?");
    panel_add_gap(&panel);
    panel_add_centred(&panel, INK_ACCENT, "%s_", ((struct greeting *)page)->typed);
    panel_draw(&panel, picture, showcase_draw(page->session, picture, panel.count + 2),
               PANEL_MIDDLE);
    status_bar_hints(picture, "Enter go on|Esc quit|");
}

static const struct page_type greeting_page = {
    .bytes = sizeof(struct greeting), .key = on_key, .draw = draw, .takes_text = true};

void greeting_open(struct session *session)
{
    page_open(session, &greeting_page);
}

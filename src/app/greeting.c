/* The page on which a guest gives a name. */
#include "app/menu.h"
#include "app/pages.h"
#include "base/text.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

#include <string.h>
#include <wchar.h>

static void rub_out(char *name)
{
    const char *last = name;
    for (const char *next = name; *next; text_next(&next))
        last = next;
    name[last - name] = '\0';
}

static void on_key(struct session *session, struct key key)
{
    char *name = session->typed_name;
    size_t length = strlen(name);
    if (key.event.key == SPECIAL_ENTER) {
        label_clean(session->context->options.name, name, LABEL_MOST_NAME_LETTERS);
        if (session->context->options.name[0])
            title_open(session, 0);
    } else if (key.event.key == SPECIAL_ESCAPE) {
        session->must_quit = true;
    } else if (key.event.key == SPECIAL_BACKSPACE) {
        rub_out(name);
    } else if (key.event.text && text_length(name) < LABEL_MOST_NAME_LETTERS) {
        snprintf(name + length, sizeof session->typed_name - length, "%lc", (wint_t)key.event.text);
    }
}

static void draw(struct session *session)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_TEXT, "Your name, for the scores?");
    panel_add_gap(&panel);
    panel_add_centred(&panel, INK_ACCENT, "%s_", session->typed_name);
    panel_draw(&panel, &session->picture, menu_draw_backdrop(session, panel.count + 2),
               PANEL_MIDDLE);
    status_bar_hints(&session->picture, "Enter go on|Esc quit|");
}

static const struct page greeting_page = {on_key, NULL, NULL, NULL, draw, true};

void greeting_open(struct session *session)
{
    menu_start_backdrop(session);
    session_show(session, &greeting_page);
}

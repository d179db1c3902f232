/* The page that shows a guest their ticket. */
#include "draw/status_bar.h"
#include "run/guest.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

enum { COLUMNS = 36 };

struct ticket {
    struct page page;
    bool is_renewing; /* and waits to be asked again */
};

static void on_key(struct page *page, struct key key)
{
    struct ticket *ticket = (struct ticket *)page;
    struct error error;
    bool renews = key.event.key == 'n' || key.event.latin == 'n';
    if (key.event.kind == EVENT_REPEAT)
        return;
    if (renews && ticket->is_renewing)
        session_report(page->session, guest_renew_ticket(page->session->context, &error), &error);
    else if (!ticket->is_renewing &&
             (key.event.key == SPECIAL_ENTER || key.event.key == SPECIAL_ESCAPE ||
              key_is(key, ACTION_MENU) || key_is(key, ACTION_LEFT)))
        page_close(page);
    ticket->is_renewing = renews && !ticket->is_renewing;
}

static void draw(struct page *page, struct picture *picture)
{
    const struct run_context *context = page->session->context;
    const struct player_record *player = &context->records.player;
    struct panel panel = {0};
    panel_add_centred(&panel, INK_TEXT, "%s, your ticket is", player->name);
    panel_add_gap(&panel);
    panel_add_centred(&panel, INK_ACCENT, "%s", player->ticket);
    panel_add_gap(&panel);
    if (((const struct ticket *)page)->is_renewing)
        panel_add_wrapped(&panel, INK_WARNING,
                          "Press n again for a new one. This one then stops working, and so do "
                          "your other SSH keys.",
                          COLUMNS);
    else
        panel_add_wrapped(&panel, INK_TEXT,
                          context->key ? "Your SSH key lets you in. The ticket does that with no "
                                         "key, or adds another. Keep it to yourself."
                                       : "Write it down: you came with no SSH key, so it is how "
                                         "you come back as yourself.",
                          COLUMNS);
    panel_draw(&panel, picture, showcase_draw(page->session, picture, panel.count + 2),
               PANEL_MIDDLE);
    status_bar_hints(picture, "n new ticket|Enter go on|");
}

static const struct page_type ticket_page = {
    .bytes = sizeof(struct ticket), .key = on_key, .draw = draw};

void ticket_open(struct session *session)
{
    page_open(session, &ticket_page);
}

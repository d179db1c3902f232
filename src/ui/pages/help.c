/* The page that explains every game, until a key is pressed. */
#include "ui/cards.h"
#include "ui/pages/pages.h"
#include "ui/showcase.h"

static void on_key(struct page *page, struct key key)
{
    if (key.event.kind != EVENT_REPEAT)
        page_close(page);
}

static void draw(struct page *page, struct picture *picture)
{
    struct key_names keys = session_key_names(page->session);
    showcase_draw(page->session, picture, picture->rows);
    cards_draw_help(picture, &keys, NULL);
}

static const struct page_type help_page = {
    .bytes = sizeof(struct page), .key = on_key, .draw = draw};

void help_open(struct session *session)
{
    page_open(session, &help_page);
}

/* The page on which a guest names a room to race in. */
#include "ui/pages/pages.h"
#include "ui/text_field.h"

struct room {
    struct page page;
    struct text_field field;
    struct error remark;
    room_enter_t *enter;
};

static void on_key(struct page *page, struct key key)
{
    struct room *room = (struct room *)page;
    char name[NAME_CAPACITY] = "";
    bool is_enter = key.event.key == SPECIAL_ENTER;
    if (!is_enter && key.event.key != SPECIAL_ESCAPE) {
        text_field_key(&room->field, key);
        return;
    }
    name_of_player(name, is_enter ? room->field.text : "");
    page_close(page);
    if (!room->enter(page->session, name, &room->remark) && is_enter)
        page_refresh(page);
}

static void draw(struct page *page, struct picture *picture)
{
    const struct room *room = (const struct room *)page;
    text_field_draw(&room->field, page, picture,
                    "Name a room. Whoever gives the same name races you there.",
                    room->remark.message, "Enter go in|Esc open lobby|");
}

static const struct page_type room_page = {
    .bytes = sizeof(struct room), .key = on_key, .draw = draw, .takes_text = true};

void room_open(struct session *session, room_enter_t *enter)
{
    ((struct room *)page_open(session, &room_page))->enter = enter;
}

/* The page on which the player at home says what their scores are to be labelled. */
#include "ui/pages/pages.h"
#include "ui/text_field.h"

#include <string.h>

struct naming {
    struct page page;
    struct text_field field;
    bool was_blank;
};

static void on_key(struct page *page, struct key key)
{
    struct naming *naming = (struct naming *)page;
    struct run_context *context = page->session->context;
    char name[NAME_CAPACITY];
    bool is_enter = key.event.key == SPECIAL_ENTER && key.event.kind != EVENT_REPEAT;
    naming->was_blank = is_enter && !name_of_player(name, naming->field.text);
    if (is_enter && !naming->was_blank) {
        memcpy(context->options.name, name, sizeof name);
        facts_set_text(&context->records.facts, FACT_NAME, "", name);
        page_close(page);
    } else if (key.event.key == SPECIAL_ESCAPE) {
        page_close(page);
    } else {
        text_field_key(&naming->field, key);
    }
}

static void draw(struct page *page, struct picture *picture)
{
    const struct naming *naming = (const struct naming *)page;
    text_field_draw(&naming->field, page, picture, "Your name, for the scores?",
                    naming->was_blank ? "A name needs a letter or two." : "",
                    "Enter keep|Esc back|");
}

static const struct page_type naming_page = {
    .bytes = sizeof(struct naming), .key = on_key, .draw = draw, .takes_text = true};

void naming_open(struct session *session)
{
    struct naming *naming = page_open(session, &naming_page);
    memcpy(naming->field.text, session->context->options.name, sizeof naming->field.text);
}

/* The page on which a guest gives a name, and its ticket if that name is taken. */
#include "run/guest.h"
#include "ui/pages/pages.h"
#include "ui/text_field.h"

#include <string.h>

enum step { ASKING_NAME, ASKING_TICKET, CHECKING_TICKET };

struct greeting {
    struct page page;
    struct wish wish;
    enum step step;
    struct text_field field;
    char name[NAME_CAPACITY];
    struct error remark;
    bool is_right;
    micros_t answer_at;
};

static void ask(struct greeting *greeting, enum step step, const char *remark)
{
    greeting->step = step;
    greeting->field = (struct text_field){0};
    error_set(&greeting->remark, "%s", remark);
}

static void go_in(struct greeting *greeting)
{
    struct session *session = greeting->page.session;
    struct wish wish = greeting->wish;
    struct error error;
    page_close(&greeting->page);
    session_report(session, !wish.open || wish.open(session, wish.context, &error), &error);
}

/* Without a key, the ticket is all that a guest has to come back with. */
static void take_name(struct greeting *greeting)
{
    struct session *session = greeting->page.session;
    if (!name_of_player(greeting->name, greeting->field.text)) {
        ask(greeting, ASKING_NAME, "A name needs a letter or two.");
        return;
    }
    enum guest_answer answer = guest_take_name(session->context, greeting->name, &greeting->remark);
    if (answer == GUEST_NAME_IS_TAKEN)
        ask(greeting, ASKING_TICKET, "");
    else if (answer == GUEST_FAILED)
        error_about(&greeting->remark, "Please try again");
    else
        go_in(greeting);
    if (answer == GUEST_ENTERED && !session->context->key)
        ticket_open(session);
}

static void try_ticket(struct greeting *greeting)
{
    struct session *session = greeting->page.session;
    micros_t wait = guest_try_ticket(session->context, greeting->name, greeting->field.text,
                                     &greeting->is_right);
    greeting->answer_at = session->now + wait;
    greeting->step = CHECKING_TICKET;
    error_set(&greeting->remark, "Checking...");
}

static micros_t answer(struct page *page)
{
    struct greeting *greeting = (struct greeting *)page;
    struct error error;
    if (greeting->step != CHECKING_TICKET)
        return CLOCK_NEVER;
    if (page->session->now < greeting->answer_at)
        return greeting->answer_at;
    page->session->is_changed = true;
    ask(greeting, ASKING_TICKET, "That is not its ticket.");
    if (greeting->is_right && guest_come_back(page->session->context, greeting->name, &error))
        go_in(greeting);
    else if (greeting->is_right)
        ask(greeting, ASKING_NAME, error.message);
    return CLOCK_NEVER;
}

static void on_key(struct page *page, struct key key)
{
    struct greeting *greeting = (struct greeting *)page;
    bool is_enter = key.event.key == SPECIAL_ENTER;
    bool is_escape = key.event.key == SPECIAL_ESCAPE;
    if (greeting->step == CHECKING_TICKET ||
        ((is_enter || is_escape) && key.event.kind == EVENT_REPEAT))
        return;
    if (!is_enter && !is_escape)
        text_field_key(&greeting->field, key);
    else if (greeting->step == ASKING_NAME && is_escape)
        page->session->must_quit = true;
    else if (greeting->step == ASKING_NAME)
        take_name(greeting);
    else if (is_enter && greeting->field.text[0])
        try_ticket(greeting);
    else if (is_escape)
        ask(greeting, ASKING_NAME, "");
}

static void draw(struct page *page, struct picture *picture)
{
    const struct greeting *greeting = (const struct greeting *)page;
    char question[2 * NAME_CAPACITY];
    snprintf(question, sizeof question,
             "%s is taken. If that is you, type your ticket. If not, press Esc for another name.",
             greeting->name);
    bool asks_name = greeting->step == ASKING_NAME;
    text_field_draw(&greeting->field, page, picture,
                    asks_name ? "Your name, for the scores?" : question, greeting->remark.message,
                    asks_name ? "Enter go on|Esc quit|" : "Enter go on|Esc another name|");
}

static const struct page_type greeting_page = {.bytes = sizeof(struct greeting),
                                               .key = on_key,
                                               .poll = answer,
                                               .draw = draw,
                                               .takes_text = true};

/* For a guest who came with a command, and so is shown no page before it. */
static void tell_ticket(struct session *session)
{
    const struct player_record *player = &session->context->records.player;
    char text[2 * NAME_CAPACITY];
    snprintf(text, sizeof text, "To come back as %s, keep the ticket %s", player->name,
             player->ticket);
    notice_show(&session->notice, NOTICE_PASSING_GOOD, text);
}

bool greeting_then(struct session *session, struct wish wish, struct error *error)
{
    struct run_context *context = session->context;
    const char *offered = context->options.name[0] ? context->options.name : context->offered_name;
    bool is_known = run_context_recognise(context);
    enum guest_answer answer = !is_known && wish.open && offered[0]
                                   ? guest_take_name(context, offered, error)
                                   : GUEST_FAILED;
    if (answer == GUEST_ENTERED && !context->key)
        tell_ticket(session);
    if (is_known || answer == GUEST_ENTERED)
        return !wish.open || wish.open(session, wish.context, error);
    struct greeting *greeting = page_open(session, &greeting_page);
    greeting->wish = wish;
    greeting->step = answer == GUEST_NAME_IS_TAKEN ? ASKING_TICKET : ASKING_NAME;
    greeting->field.is_offer = true;
    memcpy(answer == GUEST_NAME_IS_TAKEN ? greeting->name : greeting->field.text, offered,
           NAME_CAPACITY);
    return true;
}

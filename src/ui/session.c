#include "ui/session.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

struct session *session_make(const struct options *options, struct run_context *context)
{
    struct session *session = memory_zeroed(1, sizeof *session);
    session->options = options;
    session->context = context;
    session->controls.repeats.setting = options->repeat;
    session->seen = REWIND_NO_DELAY;
    session->now = clock_now();
    session->notice.secret = run_context_is_host(context) ? context->data_folder : NULL;
    run_view_open(&session->showcase, context, options, &session->notice);
    return session;
}

static void delete_page(struct page *page)
{
    if (page && page->type->free)
        page->type->free(page);
    free(page);
}

static void push(struct session *session, struct page *page)
{
    if (session->top && session->top->state == PAGE_SHOWN)
        session->top->state = PAGE_COVERED;
    page->opener = session->top;
    page->state = PAGE_COVERED;
    session->top = page;
}

static struct page *pop(struct session *session)
{
    struct page *page = session->top;
    session->top = page->opener;
    return page;
}

static void recall_keyboard(struct session *session)
{
    const struct records *records = &session->context->records;
    if (session->knows_player || !records->player.id)
        return;
    session->knows_player = true;
    repeats_recall(&session->controls.repeats,
                   MILLISECONDS(facts_number(&records->facts, FACT_REPEAT_DELAY, "") % INT_MAX),
                   MILLISECONDS(facts_number(&records->facts, FACT_REPEAT_PERIOD, "") % INT_MAX));
}

static void remember_keyboard(const struct session *session)
{
    const struct repeats *repeats = &session->controls.repeats;
    struct facts *facts = &session->context->records.facts;
    if (!session->knows_player || !repeats->delay || repeats->is_recalled)
        return;
    facts_set_number(facts, FACT_REPEAT_DELAY, "", repeats->delay / MILLISECONDS(1));
    facts_set_number(facts, FACT_REPEAT_PERIOD, "", repeats->period / MILLISECONDS(1));
}

void session_close_pages(struct session *session)
{
    page_close_aside(session);
    while (session->top)
        delete_page(pop(session));
    remember_keyboard(session);
}

void session_delete(struct session *session, struct error *error)
{
    session_close_pages(session);
    run_view_close(&session->showcase);
    *error = session->notice.at_exit;
    free(session);
}

void session_settle(struct session *session)
{
    while (session->top && session->top->state != PAGE_SHOWN) {
        struct page *page = session->top;
        session->is_changed = true;
        controls_let_go(&session->controls, false);
        if (page->state == PAGE_CLOSING) {
            delete_page(pop(session));
        } else if (page->state == PAGE_STEPPING_ASIDE) {
            page_close_aside(session);
            session->aside = pop(session);
        } else {
            page->state = PAGE_SHOWN;
            if (page->type->show)
                page->type->show(page);
        }
    }
    session->must_quit |= !session->top;
    recall_keyboard(session);
}

micros_t session_keep_records(struct session *session, bool is_at_rest)
{
    struct records *records = &session->context->records;
    int waiting = records->filing_count;
    micros_t next = records_retry(records, session->now, is_at_rest);
    session->is_changed |= records->filing_count != waiting;
    if (records->news.message[0])
        notice_show(&session->notice, records->is_news_good ? NOTICE_PASSING_GOOD : NOTICE_PASSING,
                    records->news.message);
    records->news.message[0] = '\0';
    records->is_news_good = false;
    if (records->is_removed)
        session_end(session, "the operator has removed your name and its scores");
    return next;
}

void session_tell_whereabouts(struct session *session)
{
    struct run_context *context = session->context;
    if (!run_context_is_host(context))
        return;
    struct whereabouts whereabouts = {0};
    memcpy(whereabouts.name, context->records.player.name, sizeof whereabouts.name);
    if (session->top->type->tell)
        session->top->type->tell(session->top, &whereabouts);
    presence_tell(&context->presence, whereabouts);
}

void session_end(struct session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice.at_exit.message, ERROR_CAPACITY, format, arguments);
    va_end(arguments);
    session->must_quit = true;
}

void session_look_back(struct session *session, micros_t seen)
{
    session->seen = session->now - seen < SECONDS(1) / TICKS_PER_SECOND ? REWIND_NO_DELAY : seen;
}

void session_take_key(struct session *session, struct event event, bool is_shown)
{
    struct page *page = session->top;
    if (event.kind == EVENT_PASTED) {
        if (is_shown && page->type->takes_text)
            page->type->key(page, (struct key){event, 0});
        return;
    }
    struct key key = {event, bindings_actions(&session->options->bindings, event)};
    bool is_down = event.kind != EVENT_RELEASE;
    controls_event(&session->controls, is_shown ? page->game : NULL, event, key.actions,
                   session->now);
    if (is_shown && page->type->steer)
        page->type->steer(page);
    if (is_down && key_is(key, ACTION_QUIT) && !page->type->takes_text)
        session->must_quit = true;
    else if (is_down && is_shown && page->type->key)
        page->type->key(page, key);
}

bool session_report(struct session *session, bool has_succeeded, const struct error *error)
{
    if (!has_succeeded)
        notice_show(&session->notice, NOTICE_PASSING, error->message);
    return has_succeeded;
}

struct key_names session_key_names(const struct session *session)
{
    return bindings_key_names(&session->options->bindings, session->controls.has_releases);
}

void *page_open(struct session *session, const struct page_type *type)
{
    struct page *page = memory_zeroed(1, type->bytes);
    *page = (struct page){.type = type, .session = session};
    push(session, page);
    return page;
}

void page_close(struct page *page)
{
    page->state = PAGE_CLOSING;
}

void page_refresh(struct page *page)
{
    page->state = PAGE_COVERED;
}

void page_step_aside(struct page *page)
{
    page->state = PAGE_STEPPING_ASIDE;
}

void page_bring_back(struct session *session)
{
    push(session, session->aside);
    session->aside = NULL;
}

void page_close_aside(struct session *session)
{
    delete_page(session->aside);
    session->aside = NULL;
}

/* The page on which the autopilot plays, again and again, until a key is pressed. */
#include "draw/status_bar.h"
#include "ui/pages/pages.h"

enum { NEEDLE_TICKS = 32 };

struct demo {
    struct page page;
    struct run_view shown;
};

static void on_key(struct page *page, struct key key)
{
    if (key.event.key != SPECIAL_MOUSE_LEFT && key.event.key != SPECIAL_MOUSE_RIGHT)
        page_close(page);
}

static micros_t tick_period(const struct page *page)
{
    return run_view_tick_period(((const struct demo *)page)->shown.run.header.board.is_relaxed);
}

/* The gauge follows the autopilot's gas as a needle would, and does not flicker with each tap. */
static void tick(struct page *page)
{
    struct run_view *shown = &((struct demo *)page)->shown;
    struct game *game = shown->run.leg.game;
    buttons_t buttons = game->type->autopilot(game);
    shown->pedal += ((buttons & BUTTON_GAS ? SCENE_FULL : 0) - shown->pedal) / NEEDLE_TICKS;
    run_view_step(shown, buttons);
    if (shown->run.is_over && !run_restart(&shown->run, false, &page->session->notice.at_exit))
        page_close(page);
}

static void draw(struct page *page, struct picture *picture)
{
    run_view_draw_whole(&((struct demo *)page)->shown, picture, false);
    status_bar_hints(picture, "DEMO - any key ends it|");
}

static void free_demo(struct page *page)
{
    run_view_close(&((struct demo *)page)->shown);
}

static const struct page_type demo_page = {
    .bytes = sizeof(struct demo),
    .key = on_key,
    .tick_period = tick_period,
    .tick = tick,
    .draw = draw,
    .free = free_demo,
};

struct run_view *demo_open(struct session *session, struct run_request request, struct error *error)
{
    struct demo *demo = page_open(session, &demo_page);
    run_view_open(&demo->shown, session->context, session->options, &session->notice);
    if (run_start(&demo->shown.run, request, error))
        return &demo->shown;
    page_close(&demo->page);
    return NULL;
}

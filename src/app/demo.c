/* The page on which the autopilot plays, again and again, until a key is pressed. */
#include "app/pages.h"
#include "app/run_view.h"
#include "draw/status_bar.h"

static void on_key(struct session *session, struct key key)
{
    session->must_quit =
        key.event.key != SPECIAL_MOUSE_LEFT && key.event.key != SPECIAL_MOUSE_RIGHT;
}

static micros_t tick_period(const struct session *session)
{
    return run_view_tick_period(session->run.header.board.is_relaxed);
}

/* The gauge follows the autopilot's gas as a needle would, and does not flicker with each tap. */
static void show_gas(struct controls *controls, buttons_t buttons)
{
    controls->throttle += ((buttons & BUTTON_GAS ? SCENE_FULL : 0) - controls->throttle) / 32;
}

static void tick(struct session *session)
{
    struct game *game = session->run.leg.game;
    buttons_t buttons = game->type->autopilot(game);
    show_gas(&session->controls, buttons);
    run_view_step(session, buttons);
    if (session->run.is_over && !run_restart(&session->run, &session->farewell))
        session->must_quit = true;
}

static void draw(struct session *session)
{
    run_view_draw_with_status(session, false);
    status_bar_hints(&session->picture, "DEMO - any key ends it|");
    run_view_draw_probe_line(session, &session->run.scene);
}

static const struct page demo_page = {on_key, NULL, tick_period, tick, draw, false};

bool demo_start(struct session *session, struct outing outing, struct error *error)
{
    if (!run_start(&session->run, outing, error))
        return false;
    session_show(session, &demo_page);
    return true;
}

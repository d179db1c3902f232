/* The page that plays a replay. */
#include "app/pages.h"
#include "app/run_view.h"
#include "base/memory.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

enum { USUAL_SPEED = 2, SEEK_TICKS = 5 * TICKS_PER_SECOND, SEEK_PARTS = 10 };

static const struct {
    const char *name;
    int ticks, periods; /* this many ticks in this many periods */
} speeds[] = {{"1/4", 1, 4}, {"1/2", 1, 2}, {"1", 1, 1},  {"2", 2, 1},
              {"4", 4, 1},   {"8", 8, 1},   {"16", 16, 1}};

static bool is_at_end(const struct replay *replay)
{
    return replay->tick >= replay->tick_count - 1;
}

static void go_to(struct session *session, int tick)
{
    struct theatre *theatre = &session->theatre;
    struct replay *replay = &theatre->replay;
    tick = clamp_int(tick, 0, replay->tick_count - 1);
    bool is_jump = tick != replay->tick + 1;
    if (!replay_go_to(replay, tick)) { /* what follows is unreadable, so it ends here */
        replay->ending = REPLAY_DAMAGED;
        theatre->is_paused = true;
    }
    if (theatre->shown_leg != replay->leg || is_jump)
        view_reset(&session->view);
    theatre->shown_leg = replay->leg;
    replay_fill_ground(replay);
    view_advance(&session->view, &replay->backdrop, &replay->scene);
    session->is_changed = true;
}

static void leave(struct session *session)
{
    session->must_quit = !session->theatre.came_from_menu;
    if (session->must_quit)
        return;
    replay_close(&session->theatre.replay);
    title_open(session, 0);
}

static void on_key(struct session *session, struct key key)
{
    struct theatre *theatre = &session->theatre;
    const struct replay *replay = &theatre->replay;
    uint32_t text = key.event.text;
    session->is_changed = true;
    if (text >= '0' && text <= '9')
        go_to(session, (int)((int64_t)replay->tick_count * (text - '0') / SEEK_PARTS));
    else if (key_is(key, ACTION_LEFT) || key_is(key, ACTION_RIGHT))
        go_to(session, replay->tick + (key_is(key, ACTION_LEFT) ? -SEEK_TICKS : SEEK_TICKS));
    else if (text == ',' || text == '.')
        go_to(session, replay->tick + (text == ',' ? -1 : 1));
    else if (key_is(key, ACTION_UP) || text == '+' || text == '=')
        theatre->speed = min_int(theatre->speed + 1, COUNT_OF(speeds) - 1);
    else if (key_is(key, ACTION_DOWN) || text == '-')
        theatre->speed = max_int(theatre->speed - 1, 0);
    else if (key_is(key, ACTION_MENU) ||
             (key.event.key == SPECIAL_ESCAPE && theatre->came_from_menu))
        leave(session);
    else if (key_is(key, ACTION_RESTART))
        go_to(session, 0);
    else if ((key_is(key, ACTION_PAUSE) || text == ' ') && key.event.kind != EVENT_REPEAT)
        theatre->is_paused = !theatre->is_paused;
}

static micros_t tick_period(const struct session *session)
{
    const struct theatre *theatre = &session->theatre;
    if (theatre->is_paused || is_at_end(&theatre->replay))
        return 0;
    return run_view_tick_period(theatre->replay.header.board.is_relaxed) *
           speeds[theatre->speed].periods;
}

static void tick(struct session *session)
{
    const struct replay *replay = &session->theatre.replay;
    for (int i = 0; i < speeds[session->theatre.speed].ticks && !is_at_end(replay); i++)
        go_to(session, replay->tick + 1);
}

static void draw_ending(struct session *session)
{
    static const char *const endings[] = {
        [REPLAY_FINISHED] = "END OF REPLAY",
        [REPLAY_LEFT] = "END OF REPLAY: the run was left here",
        [REPLAY_CUT_OFF] = "END OF REPLAY: cut off here",
        [REPLAY_DAMAGED] = "END OF REPLAY: damaged from here",
    };
    const struct replay *replay = &session->theatre.replay;
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "%s", endings[replay->ending]);
    panel_add_centred(&panel, INK_TEXT, "%s scored %d", replay->header.player,
                      replay->scene.status.score);
    panel_add_centred(&panel, INK_TEXT, "r again   %sq quit",
                      session->theatre.came_from_menu ? "m menu   " : "");
    panel_draw(&panel, &session->picture, run_view_area(&session->picture), PANEL_HIGH);
}

static void draw_hints(struct session *session)
{
    const struct theatre *theatre = &session->theatre;
    int now = (theatre->replay.tick + 1) / TICKS_PER_SECOND;
    int whole = theatre->replay.tick_count / TICKS_PER_SECOND;
    char hints[200];
    snprintf(hints, sizeof hints,
             "%s %d:%02d/%d:%02d x%s|Space pause|Left/Right seek|Up/Down speed|%s0-9 jump|q quit|",
             theatre->is_paused ? "PAUSED" : "REPLAY", now / 60, now % 60, whole / 60, whole % 60,
             speeds[theatre->speed].name, theatre->came_from_menu ? "m menu|" : "");
    status_bar_hints(&session->picture, hints);
}

static void draw(struct session *session)
{
    const struct replay *replay = &session->theatre.replay;
    const struct options *options = &session->context->options;
    struct shot shot = {.backdrop = &replay->backdrop,
                        .scene = &replay->scene,
                        .area = run_view_area(&session->picture),
                        .scale = options->scale,
                        .shows_probes = options->shows_probes};
    view_draw(&session->view, &session->picture, &shot);
    status_bar_draw(&session->picture, &shot,
                    (struct status_extras){replay->header.player, 0,
                                           replay->buttons & BUTTON_GAS ? SCENE_FULL : 0});
    draw_hints(session);
    if (is_at_end(replay))
        draw_ending(session);
    run_view_draw_probe_line(session, &replay->scene);
}

static const struct page theatre_page = {on_key, NULL, tick_period, tick, draw, false};

bool theatre_open(struct session *session, const char *path, bool came_from_menu,
                  struct error *error)
{
    struct theatre *theatre = &session->theatre;
    *theatre =
        (struct theatre){.speed = USUAL_SPEED, .shown_leg = -1, .came_from_menu = came_from_menu};
    if (!replay_open(&theatre->replay, path, error))
        return false;
    run_leave(&session->run);
    go_to(session, 0);
    session_show(session, &theatre_page);
    return true;
}

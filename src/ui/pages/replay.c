/* The page that plays a replay. */
#include "base/memory.h"
#include "draw/status_bar.h"
#include "run/standing.h"
#include "ui/pages/pages.h"
#include "ui/replay_view.h"
#include "ui/score_table.h"

enum { USUAL_SPEED = 2, SEEK_TICKS = 5 * TICKS_PER_SECOND, SEEK_PARTS = 10 };

static const struct {
    const char *name;
    int ticks, periods; /* this many ticks in this many periods */
} speeds[] = {{"1/4", 1, 4}, {"1/2", 1, 2}, {"1", 1, 1},  {"2", 2, 1},
              {"4", 4, 1},   {"8", 8, 1},   {"16", 16, 1}};

struct playback {
    struct page page;
    struct replay replay;
    struct replay_view shown;
    int speed; /* an index of the speeds */

    bool is_paused;
};

static bool is_at_end(const struct replay *replay)
{
    return replay->tick >= replay->tick_count - 1;
}

static void go_to(struct playback *playback, int tick)
{
    struct replay *replay = &playback->replay;
    tick = clamp_int(tick, 0, replay->tick_count - 1);

    if (!replay_go_to(replay, tick)) { /* what follows is unreadable, so it ends here */
        replay->ending = REPLAY_DAMAGED;
        playback->is_paused = true;
    }
    replay_view_follow(&playback->shown, replay);
}

static void on_key(struct page *page, struct key key)
{
    struct playback *playback = (struct playback *)page;
    const struct replay *replay = &playback->replay;
    uint32_t text = key.event.text;
    page->session->is_changed = true;
    if (text >= '0' && text <= '9')
        go_to(playback, (int)((int64_t)replay->tick_count * (text - '0') / SEEK_PARTS));
    else if (key_is(key, ACTION_LEFT) || key_is(key, ACTION_RIGHT))
        go_to(playback, replay->tick + (key_is(key, ACTION_LEFT) ? -SEEK_TICKS : SEEK_TICKS));
    else if (text == ',' || text == '.')
        go_to(playback, replay->tick + (text == ',' ? -1 : 1));
    else if (key_is(key, ACTION_UP) || text == '+' || text == '=')
        playback->speed = min_int(playback->speed + 1, COUNT_OF(speeds) - 1);
    else if (key_is(key, ACTION_DOWN) || text == '-')
        playback->speed = max_int(playback->speed - 1, 0);
    else if (key_is(key, ACTION_MENU) || (key.event.key == SPECIAL_ESCAPE && playback->page.opener))
        page_close(page);
    else if (key_is(key, ACTION_RESTART))
        go_to(playback, 0);
    else if ((key_is(key, ACTION_PAUSE) || text == ' ') && key.event.kind != EVENT_REPEAT)
        playback->is_paused = !playback->is_paused;
}

static micros_t tick_period(const struct page *page)
{
    const struct playback *playback = (const struct playback *)page;
    if (playback->is_paused || is_at_end(&playback->replay))
        return 0;
    return run_view_tick_period(playback->replay.header.board.is_relaxed) *
           speeds[playback->speed].periods;
}

static void tick(struct page *page)
{
    struct playback *playback = (struct playback *)page;
    const struct replay *replay = &playback->replay;
    for (int i = 0; i < speeds[playback->speed].ticks && !is_at_end(replay); i++)
        go_to(playback, replay->tick + 1);
}

static void draw_ending(const struct playback *playback, struct picture *picture)
{
    static const char *const endings[] = {
        [REPLAY_FINISHED] = "END OF REPLAY",
        [REPLAY_LEFT] = "END OF REPLAY: the run was left here",
        [REPLAY_CUT_OFF] = "END OF REPLAY: cut off here",
        [REPLAY_DAMAGED] = "END OF REPLAY: damaged from here",
    };
    const struct replay *replay = &playback->replay;
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "%s", endings[replay->ending]);
    struct shelved_run run = standing_of(&replay->header, &replay->scene.status, 0);
    panel_add_centred(&panel, INK_TEXT, "%s %s %s", replay->header.player,
                      replay->header.mode == RUN_RACE ? "took" : "scored",
                      score_table_points(&run.entry).text);
    panel_add_centred(&panel, INK_TEXT, "r again   %sq quit",
                      playback->page.opener ? "m menu   " : "");
    panel_draw(&panel, picture, view_area(picture), PANEL_HIGH);
}

static void draw_hints(const struct playback *playback, struct picture *picture)
{
    int now = (playback->replay.tick + 1) / TICKS_PER_SECOND;
    int whole = playback->replay.tick_count / TICKS_PER_SECOND;
    char hints[200];
    snprintf(hints, sizeof hints,
             "%s %d:%02d/%d:%02d x%s|Space pause|Left/Right seek|Up/Down speed|%s0-9 jump|q quit|",
             playback->is_paused ? "PAUSED" : "REPLAY", now / 60, now % 60, whole / 60, whole % 60,
             speeds[playback->speed].name, playback->page.opener ? "m menu|" : "");
    status_bar_hints(picture, hints);
}

static void draw(struct page *page, struct picture *picture)
{
    struct playback *playback = (struct playback *)page;
    const struct replay *replay = &playback->replay;
    struct shot shot = replay_view_shot(replay, page->session->options, view_area(picture));
    view_draw_whole(&playback->shown.view, picture, &shot);
    draw_hints(playback, picture);
    if (is_at_end(replay))
        draw_ending(playback, picture);
}

static void free_playback(struct page *page)
{
    struct playback *playback = (struct playback *)page;
    replay_close(&playback->replay);
    replay_view_close(&playback->shown);
}

static const struct page_type replay_page = {
    .bytes = sizeof(struct playback),
    .key = on_key,
    .tick_period = tick_period,
    .tick = tick,
    .draw = draw,
    .free = free_playback,
};

bool replay_page_open(struct session *session, const char *path, const char *player,
                      struct error *error)
{
    struct playback *playback = page_open(session, &replay_page);
    playback->speed = USUAL_SPEED;
    if (!replay_open(&playback->replay, path, error)) {
        page_close(&playback->page);
        return false;
    }
    if (player)
        name_of_player(playback->replay.header.player, player);
    go_to(playback, 0);
    return true;
}

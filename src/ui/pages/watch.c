/* The page that follows another guest from run to run, through each one's growing replay. */
#include "draw/status_bar.h"
#include "run/follower.h"
#include "ui/pages/pages.h"
#include "ui/replay_view.h"
#include "ui/showcase.h"

#include <stdlib.h>
#include <string.h>

/* A replay grows by a second at a time, so after running out it waits a little before going on. */
enum {
    LOOK_EVERY_TICKS = TICKS_PER_SECOND,
    REST_TICKS = 15,
    USUAL_LAG_TICKS = TICKS_PER_SECOND,
    MOST_LAG_TICKS = 3 * TICKS_PER_SECOND,
    STILL_AFTER_TICKS = 90,
};

struct watch {
    struct page page;
    struct whereabouts guest;
    bool is_gone, was_at_table;
    int ticks, rest_ticks, still_ticks;
    struct follower follower;
    struct replay_view shown;
    bool has_replay;
};

static bool find_guest(struct session *session, const char *name, struct whereabouts *found)
{
    struct crowd crowd = presence_look(&session->context->presence);
    char *wanted = name_fold(name);
    bool is_found = false;
    for (int i = 0; i < crowd.count && !is_found; i++) {
        char *folded = name_fold(crowd.guests[i].name);
        is_found = strcmp(folded, wanted) == 0;
        *found = is_found ? crowd.guests[i] : *found;
        free(folded);
    }
    free(wanted);
    free(crowd.guests);
    return is_found;
}

static void look_for_guest(struct watch *watch)
{
    watch->is_gone = !find_guest(watch->page.session, watch->guest.name, &watch->guest);
    watch->was_at_table = !watch->is_gone && watch->guest.table[0];
    if (watch->was_at_table)
        race_watch(watch->page.session, &watch->guest);
}

/* Coming back from a race that they are still in means that the watcher has had enough. */
static void show(struct page *page)
{
    struct watch *watch = (struct watch *)page;
    struct whereabouts now = {0};
    watch->ticks = 0;
    if (watch->was_at_table && find_guest(page->session, watch->guest.name, &now) &&
        strcmp(now.table, watch->guest.table) == 0)
        page_close(page);
}

static bool is_played_out(const struct replay *replay)
{
    return !replay->file || replay->tick >= replay->tick_count - 1;
}

static void play_on(struct watch *watch)
{
    struct replay *replay = &watch->follower.replay;
    watch->still_ticks = is_played_out(replay) ? watch->still_ticks + 1 : 0;
    watch->rest_ticks = is_played_out(replay) ? REST_TICKS : watch->rest_ticks - 1;
    int tick = replay->tick_count - replay->tick > MOST_LAG_TICKS
                   ? replay->tick_count - USUAL_LAG_TICKS
                   : replay->tick + (watch->rest_ticks <= 0);
    watch->has_replay = follower_go_to(&watch->follower, tick);
    if (watch->has_replay)
        replay_view_follow(&watch->shown, replay);
}

/* It stays on a run's last picture until the next run has one. */
static void tick(struct page *page)
{
    struct watch *watch = (struct watch *)page;
    struct follower *follower = &watch->follower;
    const char *folder = page->session->context->data_folder;
    if (watch->ticks++ % LOOK_EVERY_TICKS == 0)
        look_for_guest(watch);
    bool moves_on = is_played_out(&follower->replay) &&
                    strcmp(follower->name, watch->guest.run) != 0 &&
                    (!watch->has_replay || watch->still_ticks > REST_TICKS);
    char *path = moves_on ? run_file_find(folder, watch->guest.run) : NULL;
    char name[BOARD_RUN_CAPACITY];
    memcpy(name, path ? watch->guest.run : follower->name, sizeof name);
    if (path)
        replay_view_close(&watch->shown);
    free(path);
    watch->has_replay = follower_look(follower, folder, name, true);
    if (watch->has_replay)
        play_on(watch);
}

static micros_t tick_period(const struct page *page)
{
    return run_view_tick_period(
        ((const struct watch *)page)->follower.replay.header.board.is_relaxed);
}

static void on_key(struct page *page, struct key key)
{
    if (key.event.key == SPECIAL_ESCAPE || key_is(key, ACTION_MENU))
        page_close(page);
}

static const char *describe_wait(const struct watch *watch)
{
    const struct replay *replay = &watch->follower.replay;
    if (watch->is_gone)
        return "has left";
    if (watch->guest.activity != ACTIVITY_PLAYING)
        return watch->guest.activity == ACTIVITY_WATCHING ? "is watching someone"
                                                          : "is in the menus";
    if (!watch->has_replay || strcmp(watch->follower.name, watch->guest.run) != 0)
        return "is about to start";
    return replay->ending == REPLAY_FINISHED ? "has ended this run" : "has paused";
}

static void draw(struct page *page, struct picture *picture)
{
    struct watch *watch = (struct watch *)page;
    struct box area = view_area(picture);
    struct panel panel = {0};
    char hints[HINTS_CAPACITY + NAME_CAPACITY];
    if (watch->has_replay) {
        struct shot shot = replay_view_shot(&watch->follower.replay, page->session->options, area);
        shot.title = watch->guest.name;
        view_draw_whole(&watch->shown.view, picture, &shot);
    } else {
        area = showcase_draw(page->session, picture, 3);
    }
    panel_add_centred(&panel, INK_TEXT, "%s %s", watch->guest.name, describe_wait(watch));
    if (!watch->has_replay || watch->still_ticks > STILL_AFTER_TICKS)
        panel_draw(&panel, picture, area, PANEL_HIGH);
    snprintf(hints, sizeof hints, "WATCHING %s|q quit|Esc back|", watch->guest.name);
    status_bar_hints(picture, hints);
}

static void tell(const struct page *page, struct whereabouts *whereabouts)
{
    (void)page;
    whereabouts->activity = ACTIVITY_WATCHING;
}

static void free_watch(struct page *page)
{
    struct watch *watch = (struct watch *)page;
    follower_close(&watch->follower);
    replay_view_close(&watch->shown);
}

static const struct page_type watch_page = {
    .bytes = sizeof(struct watch),
    .show = show,
    .key = on_key,
    .tick_period = tick_period,
    .tick = tick,
    .draw = draw,
    .tell = tell,
    .free = free_watch,
};

bool watch_open(struct session *session, const char *name, struct error *error)
{
    struct whereabouts guest = {0};
    if (!find_guest(session, name, &guest))
        return error_set(error, "nobody called %s is here just now", name);
    struct watch *watch = page_open(session, &watch_page);
    watch->guest = guest;
    return true;
}

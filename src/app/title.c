/* The title's menu, and the menu of stages. */
#include "app/menu.h"
#include "app/pages.h"
#include "store/reached.h"

#include <stdlib.h>

static void report(struct session *session, bool succeeded, const struct error *error)
{
    if (!succeeded)
        session_notify(session, error);
}

static void play(struct session *session, int game)
{
    struct error error;
    struct outing outing = {.game = (enum game_kind)game,
                            .is_daily = session->context->options.is_daily};
    report(session, play_start(session, outing, &error), &error);
}

static void play_daily(struct session *session, int game)
{
    struct error error;
    report(session,
           play_start(session, (struct outing){.game = (enum game_kind)game, .is_daily = true},
                      &error),
           &error);
}

static void resume(struct session *session, int value)
{
    struct error error;
    if (play_resume(session, &error))
        return;
    title_open(session, value);
    session_notify(session, &error);
}

static void watch_latest(struct session *session, int value)
{
    (void)value;
    struct error error;
    char *path = context_latest_replay(session->context, &error);
    report(session, path && theatre_open(session, path, true, &error), &error);
    free(path);
}

static void change_speed(struct session *session, int value)
{
    int chosen = session->menu.chosen;
    session->context->options.is_relaxed = !session->context->options.is_relaxed;
    title_open(session, value);
    session->menu.chosen = min_int(chosen, session->menu.count - 1);
}

static void show_help(struct session *session, int value)
{
    session->menu.shows_help = value;
}

static void quit(struct session *session, int value)
{
    session->must_quit = value;
}

void title_open(struct session *session, int value)
{
    (void)value;
    const struct context *context = session->context;
    struct shelf_slot slot;
    scores_free(&session->menu.rankings);
    menu_open(session, "", NULL);
    if (context_take_unfinished(context, &slot)) {
        shelf_release(&slot, SHELF_UNFINISHED);
        menu_add(session, resume, 0, "Resume your run");
    }
    menu_add(session, play, GAME_GIRDERS, "Girders");
    menu_add(session, play, GAME_HILLS, "Hills");
    menu_add(session, play_daily, GAME_HILLS, "Today's hills");
    menu_add(session, stage_menu_open, 0, "Stages and courses");
    menu_add(session, score_menu_open, 0, "Scores");
    menu_add(session, watch_latest, 0, "Latest replay");
    menu_add(session, change_speed, 0, "Speed: %s",
             context->options.is_relaxed ? "relaxed" : "normal");
    menu_add(session, show_help, true, "Help");
    menu_add(session, quit, true, "Quit");
}

static void play_stage(struct session *session, int index)
{
    const struct stage_entry *entry = &session->context->catalogue.entries[index];
    struct error error;
    struct outing outing = {.game = GAME_GIRDERS};
    if (entry->is_pack)
        outing.pack = pack_open(entry, &error);
    else if ((outing.stage = catalogue_load(entry, NULL, &error)))
        outing.game = outing.stage->game;
    report(session,
           (outing.stage || outing.pack) &&
               (play_start(session, outing, &error) || error_about(&error, entry->path)),
           &error);
}

static bool is_open(const struct context *context, const struct stage_entry *entry)
{
    return entry->campaign_number <= 1 || context_is_host(context) ||
           (context->data_folder && reached_has(context->data_folder, entry->name));
}

void stage_menu_open(struct session *session, int value)
{
    (void)value;
    struct context *context = session->context;
    catalogue_close(&context->catalogue); /* for stages saved since the start */
    catalogue_open(&context->catalogue, context->data_folder);
    menu_open(session, "STAGES AND COURSES", title_open);
    int locked = 0;
    for (int i = 0; i < context->catalogue.count; i++) {
        const struct stage_entry *entry = &context->catalogue.entries[i];
        if (!is_open(context, entry))
            locked++;
        else if (entry->campaign_number)
            menu_add(session, play_stage, i, "%-20s stage %d", entry->name, entry->campaign_number);
        else
            menu_add(session, play_stage, i, "%-20s %s", entry->name,
                     entry->origin == STAGE_SHIPPED ? "hills course"
                     : entry->is_pack               ? "your own pack"
                                                    : "your own");
        if (entry->campaign_number == context->catalogue.campaign_count && locked > 0)
            menu_add(session, NULL, 0, "%d more to reach in Girders", locked);
    }
}

#include "app/help.h"

#include "app/run_view.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

enum { ROOMY_COLUMNS = 64, ROOMY_ROWS = 20 };

struct key_name help_key(const struct session *session, enum action action)
{
    return bindings_key_name(&session->context->options.bindings, action);
}

#define KEY(action) help_key(session, ACTION_##action).text

static void add_girders(const struct session *session, struct panel *panel, bool is_roomy)
{
    panel_add(panel, INK_ACCENT, "GIRDERS: climb up to your cat");
    panel_add(panel, INK_TEXT, "%s/%s walk  %s/%s climb", KEY(LEFT), KEY(RIGHT), KEY(UP),
              KEY(DOWN));
    if (session->terminal.input.has_releases)
        panel_add(panel, INK_TEXT, "%s jump", KEY(JUMP));
    else
        panel_add(panel, INK_TEXT, "%s jump, and run on until %s", KEY(JUMP), KEY(DOWN));
    if (!is_roomy)
        return;
    panel_add(panel, INK_FAINT, "Jump barrels for points. Jump for a hammer to smash them.");
    panel_add(panel, INK_FAINT, "Where there are yellow rivets, cross them all.");
}

static void add_hills(const struct session *session, struct panel *panel, bool is_roomy)
{
    panel_add(panel, INK_ACCENT, "HILLS: keep the crate on the cart");
    panel_add(panel, INK_TEXT, "%s/%s gas  %s brake", KEY(RIGHT), KEY(GAS), KEY(LEFT));
    if (!is_roomy)
        return;
    panel_add(panel, INK_FAINT, "Tap to feather the gas, or hold the mouse buttons.");
    panel_add(panel, INK_FAINT, "In the air, gas lifts the nose and brake drops it.");
    panel_add(panel, INK_FAINT, "Red cans refuel. Speed, coins and stunts all score.");
}

static void draw(struct session *session, bool shows_girders, bool shows_hills)
{
    struct picture *picture = &session->picture;
    bool is_roomy = picture->columns >= ROOMY_COLUMNS && picture->rows >= ROOMY_ROWS;
    struct panel panel = {0};
    if (shows_girders) {
        add_girders(session, &panel, is_roomy);
        panel_add_gap(&panel);
    }
    if (shows_hills) {
        add_hills(session, &panel, is_roomy);
        panel_add_gap(&panel);
    }
    panel_add(&panel, INK_TEXT, "%s pause  %s whole stage  %s quit", KEY(PAUSE), KEY(MAP),
              KEY(QUIT));
    panel_add(&panel, INK_FAINT, "Arrows, WASD and hjkl all work.");
    if (is_roomy)
        panel_add(&panel, INK_FAINT, "Ctrl-L redraws. A run that you leave can be resumed.");
    panel_draw(&panel, picture, run_view_area(picture), PANEL_MIDDLE);
    status_bar_hints(picture, "Esc back|");
}

void help_draw(struct session *session, enum game_kind game)
{
    draw(session, game == GAME_GIRDERS, game == GAME_HILLS);
}

void help_draw_both(struct session *session)
{
    draw(session, true, true);
}

void help_draw_play_hints(struct session *session, enum game_kind game)
{
    const struct bindings *bindings = &session->context->options.bindings;
    char moves[80];
    char hints[256];
    if (game == GAME_HILLS)
        snprintf(moves, sizeof moves, "%s gas|%s brake|",
                 bindings->own_count[ACTION_GAS] ? KEY(GAS) : KEY(RIGHT),
                 bindings->own_count[ACTION_BRAKE] ? KEY(BRAKE) : KEY(LEFT));
    else if (bindings->own_count[ACTION_LEFT] || bindings->own_count[ACTION_RIGHT])
        snprintf(moves, sizeof moves, "%s/%s move|%s jump|", KEY(LEFT), KEY(RIGHT), KEY(JUMP));
    else
        snprintf(moves, sizeof moves, "Arrows move|%s jump|", KEY(JUMP));
    bool guesses = game == GAME_GIRDERS && !session->terminal.input.has_releases;
    snprintf(hints, sizeof hints, "%s%s%s%s pause|%s quit|%s map|%s help|", moves,
             guesses ? KEY(DOWN) : "", guesses ? " stops after a jump|" : "", KEY(PAUSE), KEY(QUIT),
             KEY(MAP), KEY(HELP));
    status_bar_hints(&session->picture, hints);
}

#include "app/cards.h"

#include "app/help.h"
#include "app/run_view.h"
#include "draw/panel.h"
#include "draw/status_bar.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static void draw(struct session *session, const struct panel *panel, enum panel_place place)
{
    panel_draw(panel, &session->picture, run_view_area(&session->picture), place);
}

void cards_draw_stage(struct session *session)
{
    const struct run *run = &session->run;
    char title[STAGE_NAME_CAPACITY];
    memcpy(title, run->leg.stage->name, sizeof title);
    for (char *letter = title; *letter; letter++)
        *letter = (char)(*letter == '-' ? ' ' : *letter > 0 ? toupper(*letter) : *letter);
    struct panel panel = {0};
    if (run->header.mode != RUN_STAGE)
        panel_add(&panel, INK_ACCENT, "STAGE %d: %s", run->leg.setup.stages_cleared + 1, title);
    else
        panel_add(&panel, INK_ACCENT, "%s", title);
    for (int i = 0; i < run->scene.sprite_count && panel.count == 1; i++)
        if (run->scene.sprites[i].kind == SPRITE_RIVET)
            panel_add_centred(&panel, INK_TEXT, "Cross every rivet");
    draw(session, &panel, PANEL_HIGH);
}

static void add_ways_on(const struct session *session, struct panel *panel, const char *restart)
{
    panel_add_centred(panel, INK_TEXT, "%s %s   %s menu   %s quit",
                      help_key(session, ACTION_RESTART).text, restart,
                      help_key(session, ACTION_MENU).text, help_key(session, ACTION_QUIT).text);
}

void cards_draw_pause(struct session *session)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "PAUSED");
    panel_add_centred(&panel, INK_TEXT, "%s or Enter to go on",
                      help_key(session, ACTION_PAUSE).text);
    add_ways_on(session, &panel, "restart");
    draw(session, &panel, PANEL_HIGH);
}

void cards_draw_count(struct session *session, int count)
{
    struct panel panel = {0};
    panel_add(&panel, INK_ACCENT, "READY  %d", count);
    draw(session, &panel, PANEL_HIGH);
}

void cards_draw_results(struct session *session)
{
    const struct run *run = &session->run;
    const struct status *status = &run->scene.status;
    bool is_won = status->phase == PHASE_WON;
    struct panel panel = {0};
    panel_add_centred(&panel, is_won ? INK_GOOD : INK_WARNING, is_won ? "YOU WIN!" : "GAME OVER");
    panel_add_centred(&panel, INK_FAINT, "%s", status_bar_news(status->news));
    panel_add_gap(&panel);
    if (run->header.board.game == GAME_HILLS)
        panel_add_centred(&panel, INK_TEXT, "Distance %d m",
                          status->distance_px / SCENE_PX_PER_METRE);
    else if (run->header.mode != RUN_STAGE)
        panel_add_centred(&panel, INK_TEXT, "Reached stage %d", run->leg.setup.stages_cleared + 1);
    panel_add_centred(&panel, INK_TEXT, "Score %d", status->score);
    if (run->purpose == RUN_FOR_SCORE && status->score > run->rivals.best_score)
        panel_add_centred(&panel, INK_ACCENT, "A new best!");
    else if (run->purpose == RUN_FOR_SCORE)
        panel_add_centred(&panel, INK_FAINT, "Best %d", run->rivals.best_score);
    panel_add_centred(&panel, INK_FAINT, "Seed %" PRIu64, run->header.seed);
    panel_add_gap(&panel);
    add_ways_on(session, &panel, "again");
    draw(session, &panel, PANEL_HIGH);
}

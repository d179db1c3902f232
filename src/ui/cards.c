#include "ui/cards.h"

#include "draw/status_bar.h"
#include "ui/view.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { ROOMY_COLUMNS = 64, ROOMY_ROWS = 20 };

#define KEY(action) keys->of[ACTION_##action]

static void draw_high(struct picture *picture, const struct panel *panel)
{
    panel_draw(panel, picture, view_area(picture), PANEL_HIGH);
}

static void add_stage_name(struct panel *panel, const struct run *run)
{
    char title[STAGE_NAME_CAPACITY];
    memcpy(title, run->leg.stage->name, sizeof title);
    for (char *letter = title; *letter; letter++)
        *letter = (char)(*letter == '-' ? ' ' : *letter > 0 ? toupper(*letter) : *letter);
    if (run->header.mode != RUN_STAGE)
        panel_add_centred(panel, INK_ACCENT, "STAGE %d: %s", run->leg.setup.stages_cleared + 1,
                          title);
    else
        panel_add_centred(panel, INK_ACCENT, "%s", title);
}

void cards_draw_start(struct picture *picture, const struct run *run)
{
    const struct view_type *view = view_type_of(run->header.board.game);
    struct panel panel = {0};
    if (run->leg.stage)
        add_stage_name(&panel, run);
    view->add_advice(&panel, &run->scene);
    panel_add_centred(&panel, INK_FAINT, "Move to start");
    draw_high(picture, &panel);
}

static void add_ways_on(struct panel *panel, const struct key_names *keys, const char *restart)
{
    panel_add_centred(panel, INK_TEXT, "%s %s   %s menu   %s quit", KEY(RESTART), restart,
                      KEY(MENU), KEY(QUIT));
}

void cards_draw_pause(struct picture *picture, const struct key_names *keys)
{
    struct panel panel = {0};
    panel_add_centred(&panel, INK_ACCENT, "PAUSED");
    panel_add_centred(&panel, INK_TEXT, "%s or Enter to go on", KEY(PAUSE));
    add_ways_on(&panel, keys, "restart");
    draw_high(picture, &panel);
}

void cards_draw_count(struct picture *picture, int count)
{
    struct panel panel = {0};
    panel_add(&panel, INK_ACCENT, "READY  %d", count);
    draw_high(picture, &panel);
}

/* Once the run's score is in. */
static void add_rank(struct panel *panel, const struct run *run)
{
    struct records *records = &run->context->records;
    if (!run->name[0] || !run->was_played || records_find_filing(records, run->name))
        return;
    struct scores_place place =
        scores_own_place(records_database(records), &run->header.board, records_viewer(records));
    if (place.rank > 0 && place.size > 1)
        panel_add_centred(panel, INK_TEXT, "%s %d of %d",
                          records->is_host ? "Your best is number" : "Number", place.rank,
                          place.size);
}

void cards_draw_results(struct picture *picture, const struct key_names *keys,
                        const struct run *run)
{
    const struct status *status = &run->scene.status;
    bool is_won = status->phase == PHASE_WON;
    struct panel panel = {0};
    panel_add_centred(&panel, is_won ? INK_GOOD : INK_WARNING, is_won ? "YOU WIN!" : "GAME OVER");
    panel_add_centred(&panel, INK_FAINT, "%s", status_bar_news(status->news));
    panel_add_gap(&panel);
    view_type_of(run->header.board.game)
        ->add_result(&panel, run_progress(run), run->header.mode == RUN_STAGE);
    panel_add_centred(&panel, INK_TEXT, "Score %d", status->score);
    if (run->purpose == RUN_FOR_SCORE && status->score > run->best.score)
        panel_add_centred(&panel, INK_ACCENT, "A new best!");
    else if (run->purpose == RUN_FOR_SCORE)
        panel_add_centred(&panel, INK_FAINT, "Best %d", run->best.score);
    add_rank(&panel, run);
    panel_add_centred(&panel, INK_FAINT, "Seed %" PRIu64, run->header.seed);
    panel_add_gap(&panel);
    if (run->header.mode == RUN_ENDLESS)
        panel_add_centred(&panel, INK_ACCENT, "%s same %s%s", KEY(RETRY),
                          games[run->header.board.game].name,
                          run->purpose == RUN_FOR_SCORE ? ", against your ghost" : "");
    add_ways_on(&panel, keys, "again");
    draw_high(picture, &panel);
}

void cards_draw_help(struct picture *picture, const struct key_names *keys,
                     const struct game_type *game)
{
    bool is_roomy = picture->columns >= ROOMY_COLUMNS && picture->rows >= ROOMY_ROWS;
    struct panel panel = {0};
    for (enum game_kind kind = 0; kind < GAME_COUNT; kind++)
        if (!game || game->kind == kind) {
            view_type_of(kind)->add_help(&panel, keys, is_roomy);
            panel_add_gap(&panel);
        }
    panel_add(&panel, INK_TEXT, "%s pause  %s whole stage  %s quit", KEY(PAUSE), KEY(MAP),
              KEY(QUIT));
    panel_add(&panel, INK_FAINT, "Arrows, WASD and hjkl all work.");
    if (is_roomy)
        panel_add(&panel, INK_FAINT, "Ctrl-L redraws. A run that you leave can be resumed.");
    panel_draw(&panel, picture, view_area(picture), PANEL_MIDDLE);
    status_bar_hints(picture, "Esc back|");
}

void cards_draw_hints(struct picture *picture, const struct key_names *keys,
                      const struct game_type *game)
{
    char hints[HINTS_CAPACITY];
    view_type_of(game->kind)->write_hints(hints, keys);
    size_t length = strlen(hints);
    if (game->restarts_at_once)
        length +=
            (size_t)snprintf(hints + length, sizeof hints - length, "%s restart|", KEY(RESTART));
    snprintf(hints + length, sizeof hints - length, "%s pause|%s quit|%s map|%s help|", KEY(PAUSE),
             KEY(QUIT), KEY(MAP), KEY(HELP));
    status_bar_hints(picture, hints);
}

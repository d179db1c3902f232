#include "ui/showcase.h"

#include "draw/logo.h"

enum { ENDLESS_TICKS = 20 * TICKS_PER_SECOND };

/* The games take turns, from the last. */
static bool keep_playing(struct session *session)
{
    struct run *run = &session->showcase.run;
    if (run->leg.game && !run->is_over && run->leg.setup.stages_cleared == 0 &&
        (run->header.mode != RUN_ENDLESS || run->leg.ticks <= ENDLESS_TICKS))
        return true;
    int game = floor_modulo((int)run->header.board.game - 1, GAME_COUNT);
    struct run_request request = {.game = (enum game_kind)game, .purpose = RUN_UNKEPT};
    session->must_quit |= !run_start(run, request, &session->notice.at_exit);
    return run->leg.game != NULL;
}

void showcase_tick(struct session *session)
{
    if (!keep_playing(session))
        return;
    struct game *game = session->showcase.run.leg.game;
    run_view_step(&session->showcase, game->type->autopilot(game));
}

void showcase_rest(struct session *session)
{
    run_view_close(&session->showcase);
    run_view_open(&session->showcase, session->context, session->options, &session->notice);
}

struct box showcase_draw(struct session *session, struct picture *picture, int panel_rows)
{
    int logo_rows = logo_draw(picture, 0, picture->rows - 1 - panel_rows);
    struct box area = {0, logo_rows, picture->columns, picture->rows - 1 - logo_rows};
    if (keep_playing(session))
        run_view_draw(&session->showcase, picture, area);
    return area;
}

#include "app/run_view.h"

#include "draw/status_bar.h"

#include <string.h>

enum { RELAXED_TICKS_PER_SECOND = 45 };

struct box run_view_area(const struct picture *picture)
{
    return (struct box){0, 1, picture->columns, picture->rows - 2};
}

micros_t run_view_tick_period(bool is_relaxed)
{
    return SECONDS(1) / (is_relaxed ? RELAXED_TICKS_PER_SECOND : TICKS_PER_SECOND);
}

static void follow_run(struct session *session, bool has_ticked)
{
    const struct run *run = &session->run;
    bool is_new = session->viewed_ground != run->ground_number;
    if (is_new)
        view_reset(&session->view);
    if (is_new && run->leg.game->notice && !session->watch.entry.path) {
        struct error notice;
        error_set(&notice, "%s", run->leg.game->notice);
        session_notify(session, &notice);
    }
    session->viewed_ground = run->ground_number;
    if (is_new || has_ticked)
        view_advance(&session->view, &run->leg.game->backdrop, &run->scene);
}

void run_view_step(struct session *session, buttons_t buttons)
{
    run_step(&session->run, buttons);
    follow_run(session, true);
}

static struct shot shot_of(struct session *session, struct box area, bool shows_all)
{
    const struct run *run = &session->run;
    const struct options *options = &session->context->options;
    follow_run(session, false);
    return (struct shot){
        .backdrop = &run->leg.game->backdrop,
        .scene = &run->scene,
        .ghost = ghost_scene(&run->ghost),
        .verdict = &session->watch.verdict,
        .area = area,
        .scale = options->scale,
        .best_px = max_int(run->rivals.best_progress * SCENE_PX_PER_METRE, session->best_px),
        .shows_all = shows_all,
        .shows_probes = options->shows_probes,
    };
}

void run_view_draw(struct session *session, struct box area, bool shows_all)
{
    struct shot shot = shot_of(session, area, shows_all);
    view_draw(&session->view, &session->picture, &shot);
}

void run_view_draw_with_status(struct session *session, bool shows_all)
{
    const struct run *run = &session->run;
    struct shot shot = shot_of(session, run_view_area(&session->picture), shows_all);
    view_draw(&session->view, &session->picture, &shot);
    struct status_extras extras = {run->leg.stage ? run->leg.stage->name : "",
                                   run->rivals.best_score, session->controls.throttle};
    status_bar_draw(&session->picture, &shot, extras);
}

void run_view_draw_probe_line(struct session *session, const struct scene *scene)
{
    static const char *const footings[] = {[FOOTING_FLOATING] = "floating",
                                           [FOOTING_ON_GROUND] = "on-ground",
                                           [FOOTING_LEFT_UP] = "left-up",
                                           [FOOTING_RIGHT_UP] = "right-up"};
    if (!session->context->options.shows_probes)
        return;
    char line[64];
    snprintf(line, sizeof line, "x=%d y=%d %s", scene->status.focus.x, scene->status.focus.y,
             footings[scene->status.footing]);
    picture_text(&session->picture, (struct point){1, session->picture.rows - 2}, INK_PROBE,
                 INK_BLACK, line);
}

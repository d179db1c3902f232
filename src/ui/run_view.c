#include "ui/run_view.h"

void run_view_open(struct run_view *shown, struct run_context *context,
                   const struct options *options, struct notice *notice)
{
    *shown = (struct run_view){.run.context = context, .options = options, .notice = notice};
    rewind_open(&shown->rewind, &shown->run, run_view_tick_period(false));
}

static void tell_errors(struct run_view *shown)
{
    for (struct error error; saver_take_error(&shown->run.saver, &error);)
        notice_keep(shown->notice, &error);
}

void run_view_close(struct run_view *shown)
{
    rewind_finish(&shown->rewind);
    rewind_close(&shown->rewind);
    run_leave(&shown->run);
    tell_errors(shown);
    view_close(&shown->view);
}

static void follow_run(struct run_view *shown, bool has_ticked)
{
    const struct run *run = &shown->run;
    const struct game *game = run->leg.game;
    bool is_new = shown->viewed_ground != run->ground_number;
    if (is_new)
        view_open(&shown->view, game->type->kind);
    if (is_new && game->notice && !shown->verdict)
        notice_show(shown->notice, NOTICE_PASSING, game->notice);
    shown->viewed_ground = run->ground_number;
    if (is_new || has_ticked)
        view_advance(&shown->view, &game->backdrop, rewind_scene(&shown->rewind));
    tell_errors(shown);
}

void run_view_step(struct run_view *shown, buttons_t buttons)
{
    run_step(&shown->run, buttons);
    follow_run(shown, true);
}

void run_view_tick(struct run_view *shown, micros_t seen)
{
    rewind_tick(&shown->rewind, seen);
    follow_run(shown, true);
}

struct shot run_view_shot(struct run_view *shown, struct box area, bool shows_all)
{
    struct run *run = &shown->run;
    const struct game *present = rewind_game(&shown->rewind);
    follow_run(shown, false);
    return (struct shot){
        .backdrop = &run->leg.game->backdrop,
        .scene = rewind_scene(&shown->rewind),
        .ghost = ghost_scene(&run->ghost, shown->rewind.ahead_ticks),
        .verdict = shown->verdict,
        .area = area,
        .scale = shown->options->scale,
        .shows_all = shows_all,
        .shows_probes = shown->options->shows_probes,
        .title = run->leg.stage ? run->leg.stage->name : "",
        .best_score = run->best.score,
        .best_progress = max_int(run->best.progress, shown->best_progress),
        .throttle = present->throttle,
        .pedal = max_int(present->pedal, shown->pedal),
    };
}

void run_view_draw(struct run_view *shown, struct picture *picture, struct box area)
{
    struct shot shot = run_view_shot(shown, area, false);
    view_draw(&shown->view, picture, &shot);
}

void run_view_draw_whole(struct run_view *shown, struct picture *picture, bool shows_all)
{
    struct shot shot = run_view_shot(shown, view_area(picture), shows_all);
    view_draw_whole(&shown->view, picture, &shot);
}

micros_t run_view_tick_period(bool is_relaxed)
{
    return SECONDS(1) / run_ticks_per_second(is_relaxed);
}

/* A run with a camera on it, for every page that has one on screen. */
#ifndef TUMBLEDOWN_UI_RUN_VIEW_H
#define TUMBLEDOWN_UI_RUN_VIEW_H

#include "run/rewind.h"
#include "ui/notice.h"
#include "ui/options.h"
#include "ui/view.h"

struct run_view {
    struct run run;
    struct rewind rewind; /* through which a person plays it */
    const struct options *options;
    struct notice *notice;
    struct view view;
    int viewed_ground;
    int best_progress;             /* on this page, in case scores cannot be saved */
    int pedal;                     /* the autopilot's, for the gauge */
    const struct verdict *verdict; /* of a stage that is being painted, or NULL */
};

/* It has no run until one is started or resumed. */
void run_view_open(struct run_view *shown, struct run_context *context,
                   const struct options *options, struct notice *notice);
/* Leaves the run. */
void run_view_close(struct run_view *shown);
/* Both step the run and its camera: by an autopilot's buttons, or by the rewind's intents. */
void run_view_step(struct run_view *shown, buttons_t buttons);
void run_view_tick(struct run_view *shown, micros_t seen);
/* Of the present, for a page that adds to it and draws it through `view`. */
struct shot run_view_shot(struct run_view *shown, struct box area, bool shows_all);
void run_view_draw(struct run_view *shown, struct picture *picture, struct box area);
/* With the status bar, and the line of --probes. */
void run_view_draw_whole(struct run_view *shown, struct picture *picture, bool shows_all);

micros_t run_view_tick_period(bool is_relaxed);

#endif

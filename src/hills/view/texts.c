#include "hills/view/texts.h"

#include "draw/status_bar.h"
#include "hills/view/ground.h"

enum { LOW_FUEL = SCENE_FULL / 4 };

#define KEY(action) keys->of[ACTION_##action]

void hills_texts_draw_status(struct picture *picture, const struct shot *shot)
{
    const struct status *status = &shot->scene->status;
    int metres = status->distance_px / SCENE_PX_PER_METRE;
    bool is_low = status->fuel <= LOW_FUEL;
    struct status_bar bar = status_bar_begin(picture);
    status_bar_number(&bar, "", INK_ACCENT, metres, 6, " m");
    status_bar_number(&bar, "BEST ", INK_TEXT, max_int(shot->best_progress, metres),
                      bar.is_wide ? 6 : 5, " m");
    if (bar.is_wide)
        status_bar_number(&bar, "SCORE ", INK_TEXT, status->score, 6, "");
    status_bar_gauge(&bar, "FUEL ", bar.is_wide ? 10 : 6,
                     (struct gauge_level){status->fuel, is_low ? INK_WARNING : INK_GOOD},
                     (struct gauge_level){0});
    status_bar_gauge(&bar, "GAS ", bar.is_wide ? 8 : 4,
                     (struct gauge_level){shot->throttle, INK_ACCENT},
                     (struct gauge_level){shot->pedal, INK_TEXT});
    status_bar_title(&bar, shot->backdrop->stage
                               ? shot->title
                               : land_numbered(hills_land_at(status, status->focus.x))->name);
    status_bar_call_out(picture, shot, is_low ? "LOW FUEL" : NULL);
}

void hills_texts_add_help(struct panel *panel, const struct key_names *keys, bool is_roomy)
{
    panel_add(panel, INK_ACCENT, "HILLS: keep the crate on the cart");
    panel_add(panel, INK_TEXT, "%s/%s gas  %s brake", KEY(RIGHT), KEY(GAS), KEY(LEFT));
    panel_add(panel, INK_TEXT, "%s/%s set a steady throttle", KEY(UP), KEY(DOWN));
    panel_add(panel, INK_TEXT, "%s new run  %s same hills again", KEY(RESTART), KEY(RETRY));
    if (!is_roomy)
        return;
    panel_add(panel, INK_FAINT, "Tap to feather the gas, or hold the mouse buttons.");
    panel_add(panel, INK_FAINT, "In the air, gas lifts the nose and brake drops it.");
    panel_add(panel, INK_FAINT, "Red cans refuel. Speed, coins and stunts all score.");
}

void hills_texts_write_hints(char hints[HINTS_CAPACITY], const struct key_names *keys)
{
    snprintf(hints, HINTS_CAPACITY, "%s gas|%s brake|%s/%s throttle|",
             keys->is_own[ACTION_GAS] ? KEY(GAS) : KEY(RIGHT),
             keys->is_own[ACTION_BRAKE] ? KEY(BRAKE) : KEY(LEFT), KEY(UP), KEY(DOWN));
}

void hills_texts_add_advice(struct panel *panel, const struct scene *scene)
{
    (void)scene;
    panel_add_centred(panel, INK_TEXT, "Keep the crate on the cart");
}

void hills_texts_add_result(struct panel *panel, int progress, bool is_one_stage)
{
    (void)is_one_stage;
    panel_add_centred(panel, INK_TEXT, "Distance %d m", progress);
}

#include "girders/view/texts.h"

#include "draw/ink.h"
#include "draw/status_bar.h"

enum { LOW_BONUS = 1000 };

#define KEY(action) keys->of[ACTION_##action]

void girders_texts_draw_status(struct picture *picture, const struct shot *shot)
{
    const struct status *status = &shot->scene->status;
    struct status_bar bar = status_bar_begin(picture);
    status_bar_number(&bar, "SCORE ", INK_TEXT, status->score, 6, "");
    status_bar_number(&bar, "LIVES ", status->lives <= 1 ? INK_WARNING : INK_TEXT, status->lives, 1,
                      "");
    status_bar_number(&bar, "BONUS ", status->bonus <= LOW_BONUS ? INK_WARNING : INK_ACCENT,
                      status->bonus, 4, "");
    if (bar.is_wide)
        status_bar_number(&bar, "BEST ", INK_TEXT, max_int(shot->best_score, status->score), 6, "");
    status_bar_title(&bar, shot->title);
    status_bar_call_out(picture, shot, NULL);
}

void girders_texts_add_help(struct panel *panel, const struct key_names *keys, bool is_roomy)
{
    panel_add(panel, INK_ACCENT, "GIRDERS: climb up to your cat");
    panel_add(panel, INK_TEXT, "%s/%s walk  %s/%s climb", KEY(LEFT), KEY(RIGHT), KEY(UP),
              KEY(DOWN));
    panel_add(panel, INK_TEXT, "%s jump  %s/%s/%s jump left/up/right", KEY(JUMP), KEY(JUMP_LEFT),
              KEY(JUMP_UP), KEY(JUMP_RIGHT));
    if (!keys->has_releases)
        panel_add(panel, INK_TEXT, "A tap walks on: tap back to stop");
    if (!is_roomy)
        return;
    if (!keys->has_releases)
        panel_add(panel, INK_FAINT, "After a running jump you run on, but never off a ledge.");
    panel_add(panel, INK_FAINT, "Jump barrels for points. Jump for a hammer to smash them.");
    panel_add(panel, INK_FAINT, "Where there are yellow rivets, cross them all.");
}

void girders_texts_write_hints(char hints[HINTS_CAPACITY], const struct key_names *keys)
{
    char moves[2 * KEY_NAME_CAPACITY] = "Arrows";
    if (keys->is_own[ACTION_LEFT] || keys->is_own[ACTION_RIGHT])
        snprintf(moves, sizeof moves, "%s/%s", KEY(LEFT), KEY(RIGHT));
    char stop[KEY_NAME_CAPACITY + 8] = "";
    char aim[3 * KEY_NAME_CAPACITY + 16] = "";
    if (!keys->has_releases)
        snprintf(stop, sizeof stop, "%s stop|", KEY(DOWN));
    if (keys->is_bound[ACTION_JUMP_LEFT] && keys->is_bound[ACTION_JUMP_UP] &&
        keys->is_bound[ACTION_JUMP_RIGHT])
        snprintf(aim, sizeof aim, "%s/%s/%s aimed jump|", KEY(JUMP_LEFT), KEY(JUMP_UP),
                 KEY(JUMP_RIGHT));
    snprintf(hints, HINTS_CAPACITY, "%s move|%s jump|%s%s", moves, KEY(JUMP), stop, aim);
}

void girders_texts_add_advice(struct panel *panel, const struct scene *scene)
{
    panel_add_centred(panel, INK_TEXT, "%s",
                      scene_find(scene, SPRITE_RIVET) ? "Cross every rivet" : "Reach the cat");
}

void girders_texts_add_result(struct panel *panel, int progress, bool is_one_stage)
{
    if (!is_one_stage)
        panel_add_centred(panel, INK_TEXT, "Reached stage %d", progress);
}

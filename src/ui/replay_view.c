#include "ui/replay_view.h"

void replay_view_follow(struct replay_view *shown, struct replay *replay)
{
    bool goes_on = shown->view.type && shown->leg == replay->leg &&
                   (replay->tick == shown->tick || replay->tick == shown->tick + 1);
    if (!goes_on)
        view_open(&shown->view, replay->header.board.game);
    shown->leg = replay->leg;
    shown->tick = replay->tick;
    replay_fill_ground(replay);
    view_advance(&shown->view, &replay->backdrop, &replay->scene);
}

struct shot replay_view_shot(const struct replay *replay, const struct options *options,
                             struct box area)
{
    return (struct shot){
        .backdrop = &replay->backdrop,
        .scene = &replay->scene,
        .area = area,
        .scale = options->scale,
        .shows_probes = options->shows_probes,
        .title = replay->header.player,
        .pedal = replay->buttons & BUTTON_GAS ? SCENE_FULL : 0,
    };
}

void replay_view_close(struct replay_view *shown)
{
    view_close(&shown->view);
}

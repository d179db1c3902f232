/* A replay with a camera on it. */
#ifndef TUMBLEDOWN_UI_REPLAY_VIEW_H
#define TUMBLEDOWN_UI_REPLAY_VIEW_H

#include "store/replay.h"
#include "ui/options.h"
#include "ui/view.h"

/* A zeroed one has shown nothing yet. */
struct replay_view {
    struct view view;
    int leg, tick; /* that it last showed */
};

/* After the replay has moved. The camera starts afresh unless that was by one tick. */
void replay_view_follow(struct replay_view *shown, struct replay *replay);
struct shot replay_view_shot(const struct replay *replay, const struct options *options,
                             struct box area);
void replay_view_close(struct replay_view *shown);

#endif

/* What the stand-in makes of a girders scene: a state to think ahead with. */
#ifndef TUMBLEDOWN_STANDIN_SIGHT_H
#define TUMBLEDOWN_STANDIN_SIGHT_H

#include "girders/state.h"

enum { FORECAST_TICKS = 160, FORECAST_MOST_PATHS = 48 };

/* Where enemies may go: a path for each, or several where dice decide. */
struct forecast {
    int count;
    struct path {
        struct point feet[FORECAST_TICKS];
        int end_tick;
        struct box around;
    } paths[FORECAST_MOST_PATHS];
};

/* The tick, near the one expected, at which belts and lifts are where the scene has them. */
int sight_tick(const struct scene *scene, const struct layout *layout, int expected);
/* The hero and the rivets. False, with no change, while the hero is in the air. */
bool sight_hero(struct girders_state *state, const struct scene *scene,
                const struct layout *layout);
/* Of the enemies near the hero, whose motion shows against a scene of a few ticks before. It begins
 * `lead_ticks` after the scene. */
void sight_forecast(struct forecast *forecast, const struct girders_state *state,
                    const struct scene *scene, const struct scene *before,
                    const struct layout *layout, int lead_ticks);

#endif

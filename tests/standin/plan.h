/* The stand-in's thinking in girders: a best-first search through moves of a tenth of a second, for
 * the way along the guide's route that leaves the most room for error. */
#ifndef TUMBLEDOWN_STANDIN_PLAN_H
#define TUMBLEDOWN_STANDIN_PLAN_H

#include "girders/pilot/guide.h"
#include "standin/sight.h"

enum { PLAN_MOVE_TICKS = 6 };

struct outlook {
    const struct guide *guide;
    const struct forecast *forecast;
    const struct girders_state *state; /* with its hero on a floor or a ladder */
    int forecast_tick;                 /* of that state */
    buttons_t last_move;
};

/* The first move of the best plan. */
buttons_t plan_move(const struct outlook *outlook);

#endif

/* Looks for a way to win a stage, by playing it with the real rules and nothing on it that hurts.
 * It takes the nearest rivet first, and other orders where that fails. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_SEARCH_H
#define TUMBLEDOWN_GIRDERS_PILOT_SEARCH_H

#include "game/verdict.h"
#include "girders/pilot/guide.h"

enum search_end {
    SEARCH_WON,
    SEARCH_OUT_OF_REACH, /* `lost_target` is, whatever is done */
    SEARCH_NO_ORDER,     /* every order of the rivets leaves something out of reach */
    SEARCH_TOO_SLOW,     /* the bonus runs out on the shortest way */
    SEARCH_GIVEN_UP,
};

struct search {
    enum search_end end;
    struct layout layout;       /* without its dangers */
    struct guide guide;         /* with the errands that led to `state` */
    struct girders_state state; /* where it won, or got furthest */
    int lost_target;            /* a rivet, or their count for the goal; -1 if none is known */
};

/* It cannot be moved afterwards. */
void search_run(struct search *search, const struct layout *layout);
/* Plays the errands again, and keeps where the hero's centre went. */
void search_trace(struct search *search, struct point_list *trail);
void search_free(struct search *search);

#endif

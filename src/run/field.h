/* Everyone in one round of a cup: its guests, the autopilots that make them up to four, and ghosts
 * in places that are still empty. Ghosts are there to be beaten, and take no points. */
#ifndef TUMBLEDOWN_RUN_FIELD_H
#define TUMBLEDOWN_RUN_FIELD_H

#include "run/cup.h"
#include "run/follower.h"
#include "run/request.h"
#include "run/trail.h"

enum entrant_kind { ENTRANT_GUEST, ENTRANT_AUTOPILOT, ENTRANT_GHOST };

struct entrant {
    enum entrant_kind kind;
    char name[NAME_CAPACITY];
    int colour;    /* a seat's number */
    int64_t visit; /* a guest's */
    int number;    /* an autopilot's, from 0 */
    bool is_own, is_gone;
    int points, gain; /* in the cup, and in this round once it is over */
    char run[BOARD_RUN_CAPACITY];
    struct follower follower;
    struct trail_runner runner; /* whose scene is where any kind of entrant is */
};

/* A zeroed one is empty. */
struct field {
    struct race_plan plan;
    struct run_context *context;
    struct board_key board;
    struct trail trail;
    struct entrant entrants[CUP_SEATS];
    int count;
    int order[CUP_SEATS]; /* of the entrants, from the leader */
    bool is_over;
};

/* `request` is for that round, and is only looked at. */
void field_open(struct field *field, struct run_context *context, const struct race_plan *plan,
                const struct run_request *request);
void field_close(struct field *field);
/* To that tick of the race. Guests are as they last told, or if `is_replayed` as their replays have
 * them at that tick. */
void field_update(struct field *field, const struct cup *cup, int ticks, bool is_replayed);
int field_count_autopilots(const struct field *field);
/* Gives out the points, and adds this guest's and the autopilots' to the cup. */
void field_finish(struct field *field, struct cup *cup);

static inline const struct scene *entrant_scene(const struct entrant *entrant)
{
    return &entrant->runner.scene;
}

#endif

#include "hills/judge.h"

#include "base/memory.h"
#include "hills/pilot.h"
#include "hills/rules.h"

#include <stdlib.h>

enum {
    STALLED_TICKS = 10 * TICKS_PER_SECOND,
    MOST_TICKS = 120000, /* over all the tries: about a second */
};

/* A gap may need a fast speed, and a drop a slow one. */
static const double darings[] = {HILLS_PILOT_LIVELY, 4, 3, 8, 5, 2, 10, 7, 12, 15};

struct drive {
    struct hills_state state;
    struct point_list trail;
};

static struct point cart_place(const struct hills_state *state)
{
    return hills_point(state->cart.parts[PART_CART].position);
}

static void drive_course(struct drive *drive, const struct track *track, double daring,
                         int *ticks_left)
{
    struct hills_state *state = &drive->state;
    for (int stalled_ticks = 0;
         state->phase == PHASE_PLAYING && stalled_ticks < STALLED_TICKS && --*ticks_left > 0;) {
        int furthest_x = state->furthest_x;
        hills_step(state, track, hills_pilot(state, track, daring));
        verdict_add_point(&drive->trail, cart_place(state));
        stalled_ticks = state->furthest_x > furthest_x ? 0 : stalled_ticks + 1;
    }
}

static void rule(const struct hills_state *best, const struct track *track, bool has_given_up,
                 struct verdict *verdict)
{
    struct point end = cart_place(best);
    const char *fate = best->news == NEWS_CRATE_LOST ? "loses the crate"
                       : best->news == NEWS_NO_FUEL  ? "runs out of fuel"
                                                     : "is stuck";
    if (best->phase == PHASE_WINNING)
        verdict_rule(verdict, RULING_OK, "goal reached in %.1f s",
                     (double)best->tick / TICKS_PER_SECOND);
    else if (has_given_up)
        verdict_rule(verdict, RULING_UNDECIDED,
                     "the search was given up, having got to x=%d y=%d; there may still be a way",
                     end.x, end.y);
    else
        verdict_rule(
            verdict, RULING_CANNOT_BE_WON,
            "at its best of %d speeds the autopilot %s at x=%d y=%d, short of the finish at x=%d",
            COUNT_OF(darings), fate, end.x, end.y, track->finish_x);
    verdict->has_break = verdict->ruling == RULING_CANNOT_BE_WON;
    verdict->break_from = verdict->break_to = end;
}

static void list_things(const struct hills_state *start, const struct track *track,
                        struct verdict *verdict)
{
    const struct stage *course = track->course;
    const struct marker *goal = stage_marker(course, PAINT_GOAL);
    struct point finish = {track->finish_x, goal ? box_centre(goal->box).y : 0};
    finish.y = track_surface_below(track, finish) - vehicle_height_px(cart_vehicle(&start->cart));
    verdict_add_point(&verdict->things[PAINT_START], cart_place(start));
    verdict_add_point(&verdict->things[PAINT_GOAL], finish);
    for (int i = 0; i < track->items.count; i++)
        verdict_add_point(
            &verdict->things[track->items.list[i].kind == SPRITE_COIN ? PAINT_COIN : PAINT_FUEL],
            track->items.list[i].place);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        verdict_list(verdict, paint == PAINT_GOAL ? "finish" : legend[paint].name,
                     &verdict->things[paint],
                     stage_marker(course, (enum paint)paint) ? "" : ", by default");
    if (!track->needs_fuel)
        notes_add(&verdict->notes, NOTE_FOUND, "no fuel cans, so no fuel is used");
}

void hills_judge(const struct hills_state *start, const struct track *track,
                 struct verdict *verdict)
{
    struct drive best = {.state = *start};
    int ticks_left = MOST_TICKS;
    for (int i = 0; i < COUNT_OF(darings) && best.state.phase != PHASE_WINNING && ticks_left > 0;
         i++) {
        struct drive drive = {.state = *start};
        drive_course(&drive, track, darings[i], &ticks_left);
        bool is_better =
            drive.state.phase == PHASE_WINNING || drive.state.furthest_x >= best.state.furthest_x;
        free(is_better ? best.trail.items : drive.trail.items);
        best = is_better ? drive : best;
    }
    verdict->trail = best.trail;
    rule(&best.state, track, ticks_left <= 0, verdict);
    list_things(start, track, verdict);
}

#include "girders/pilot/judge.h"

#include "girders/pilot/findings.h"
#include "girders/pilot/gap.h"
#include "girders/pilot/search.h"

#include <stdlib.h>

static struct point lost_place(const struct search *search)
{
    const struct layout *layout = &search->layout;
    if (search->lost_target == layout->rivet_count)
        return layout->goal;
    struct box rivet = layout->rivets[search->lost_target];
    return (struct point){box_centre(rivet).x, rivet.y};
}

/* Returns the break in words. It lasts as long as `text`. */
static const char *find_break(struct search *search, struct verdict *verdict, char *text,
                              size_t capacity)
{
    struct route *route = &search->guide.route;
    const struct girders_state *state = &search->state;
    route_pull_rivets(route, state->loose_rivets);
    const struct place *place = route_find(route, &state->hero, state->tick);
    if (search->lost_target < 0 || !place)
        return "";
    bool *reached = route_flag_reached(route, NULL, place);
    struct gap gap = gap_find(route, reached, lost_place(search));
    for (int i = 0; i < route->place_count; i++)
        if (reached[i])
            verdict_add_point(&verdict->reach, route->places[i].feet);
    free(reached);
    verdict->has_break = true;
    verdict->break_from = gap.from;
    verdict->break_to = gap.to;
    struct point target = hero_centre(lost_place(search));
    snprintf(
        text, capacity,
        "the %s at x=%d y=%d is out of reach; the hero gets as high as x=%d y=%d; %s from x=%d "
        "y=%d to x=%d y=%d",
        search->lost_target == search->layout.rivet_count ? "goal" : "rivet", target.x, target.y,
        gap.highest.x, hero_centre(gap.highest).y, gap.cause, gap.from.x, hero_centre(gap.from).y,
        gap.to.x, hero_centre(gap.to).y);
    return text;
}

static void rule(struct search *search, struct verdict *verdict)
{
    char text[sizeof verdict->summary];
    const struct girders_state *state = &search->state;
    struct point at = hero_centre(state->hero.feet);
    double seconds = (double)state->tick / TICKS_PER_SECOND;
    switch (search->end) {
    case SEARCH_WON:
        verdict_rule(verdict, RULING_OK, "goal reached in %.1f s", seconds);
        break;
    case SEARCH_OUT_OF_REACH:
        verdict_rule(verdict, RULING_CANNOT_BE_WON, "%s",
                     find_break(search, verdict, text, sizeof text));
        break;
    case SEARCH_NO_ORDER:
        verdict_rule(verdict, RULING_CANNOT_BE_WON, "no order of the rivets works%s%s",
                     search->lost_target >= 0 ? "; in the best, " : "",
                     find_break(search, verdict, text, sizeof text));
        break;
    case SEARCH_TOO_SLOW:
        verdict_rule(verdict, RULING_CANNOT_BE_WON, "the bonus runs out after %.1f s, at x=%d y=%d",
                     seconds, at.x, at.y);
        break;
    case SEARCH_GIVEN_UP:
        verdict_rule(verdict, RULING_UNDECIDED,
                     "the search was given up, having got to x=%d y=%d; there may still be a way",
                     at.x, at.y);
        break;
    }
}

void girders_judge(const struct layout *layout, struct verdict *verdict)
{
    struct layout to_the_top = *layout;
    to_the_top.goal = layout->falls_short ? layout->summit : layout->goal;
    struct search search;
    search_run(&search, &to_the_top);
    rule(&search, verdict);
    search_trace(&search, &verdict->trail);
    findings_note(layout, &search.guide.route, verdict);
    if (layout->falls_short)
        notes_add(
            &verdict->notes, NOTE_WARNING,
            "it plays to x=%d y=%d, short of its top; if that is meant, mark the goal in #%06X",
            layout->goal.x, hero_centre(layout->goal).y, legend[PAINT_GOAL].rgb);
    search_free(&search);
}

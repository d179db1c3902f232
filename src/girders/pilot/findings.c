#include "girders/pilot/findings.h"

#include "girders/body.h"
#include "girders/things/barrel.h"
#include "stage/ladders.h"

#include <stdlib.h>

enum { PRIZE_REACH_PX = 7, LEAST_LOOSE_LADDER_PX = 8, WIDEST_BREAK_PX = 48 };

static bool has_stub_below(const struct ladders *ladders, struct box upper)
{
    struct box below = {upper.x, upper.y + upper.height, upper.width, WIDEST_BREAK_PX};
    for (int i = 0; i < ladders->count; i++)
        if (!ladders->items[i].has_top && box_overlaps(ladders->items[i].box, below))
            return true;
    return false;
}

/* Where the hero stands to climb it. */
static struct point foot_of(const struct layout *layout, struct box ladder)
{
    struct ground ground = layout_ground(layout, 0, 0);
    struct point feet = {box_centre(ladder).x, ladder.y + ladder.height - 1};
    body_settle(&ground, &feet);
    return hero_centre(feet);
}

static void list_ladders(const struct layout *layout, struct verdict *verdict)
{
    const struct grid *grid = &layout->stage->grid;
    struct ladders ladders = ladders_find(grid);
    struct point_list whole = {0};
    struct point_list broken = {0};
    for (const struct ladder *ladder = ladders.items;
         ladders.count && ladder < ladders.items + ladders.count; ladder++) {
        struct box box = ladder->box;
        bool pokes_through = grid_is_ladder(grid, box_centre(box).x, box.y + box.height);
        if (ladder_is_whole(ladder))
            verdict_add_point(&whole, foot_of(layout, box));
        else if (ladder->has_foot
                     ? !pokes_through || box.height >= LEAST_LOOSE_LADDER_PX
                     : (ladder->has_top || box.height >= LEAST_LOOSE_LADDER_PX) &&
                           broken.count < STAGE_MOST_MARKERS && !has_stub_below(&ladders, box))
            verdict_add_point(&broken, foot_of(layout, box));
    }
    verdict_list(verdict, "ladder", &whole, "");
    verdict_list(verdict, "broken ladder", &broken, "");
    if (whole.count + broken.count == 0)
        notes_add(&verdict->notes, NOTE_FOUND, "no ladders");
    free(whole.items);
    free(broken.items);
    free(ladders.items);
}

static void place_things(const struct layout *layout, struct verdict *verdict)
{
    verdict_add_point(&verdict->things[PAINT_START], hero_centre(layout->start));
    if (layout->has_goal)
        verdict_add_point(&verdict->things[PAINT_GOAL],
                          hero_centre(layout->falls_short ? layout->summit : layout->goal));
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        for (int i = 0; i < layout->spots[paint].count; i++)
            verdict_add_point(&verdict->things[paint], hero_centre(layout->spots[paint].feet[i]));
    for (int i = 0; i < layout->stage->marker_count; i++) {
        const struct marker *marker = &layout->stage->markers[i];
        struct point top = {box_centre(marker->box).x, marker->box.y};
        if (!legend_is_thing(marker->paint))
            verdict_add_point(&verdict->things[marker->paint], legend_is_solid(marker->paint)
                                                                   ? hero_centre(top)
                                                                   : box_centre(marker->box));
    }
}

static void list_things(const struct layout *layout, struct verdict *verdict)
{
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        verdict_list(verdict, legend[paint].name, &verdict->things[paint],
                     stage_marker(layout->stage, (enum paint)paint) ? "" : ", by default");
    if (layout->spots[PAINT_BARREL].count > 0)
        notes_add(&verdict->notes, NOTE_FOUND, "barrels come");
    else if (layout->stage->marker_count > 0)
        notes_add(&verdict->notes, NOTE_FOUND,
                  "no barrels: a stage with markers needs a barrel source, #%06X",
                  legend[PAINT_BARREL].rgb);
    else
        notes_add(&verdict->notes, NOTE_FOUND,
                  "no barrels: no girder at the upper left is in reach");
}

static void warn_of_barrel(const struct layout *layout, struct point source, struct notes *notes)
{
    struct ground ground = layout_ground(layout, 0, 0);
    struct enemy barrel = {
        .feet = source, .direction = body_downhill(&ground, source), .lowest_y = source.y};
    enum barrel_fate fate = BARREL_ROLLS_ON;
    for (int tick = 1; fate == BARREL_ROLLS_ON; tick++) {
        ground = layout_ground(layout, tick, 0);
        fate = barrel_roll(&barrel, layout, &ground, ENEMY_EFFORT_PER_PX);
    }
    struct point end =
        hero_centre((struct point){barrel.feet.x, min_int(barrel.feet.y, ground.grid->height)});
    if (fate == BARREL_STUCK || (fate == BARREL_LOST && layout->spots[PAINT_DRUM].count > 0))
        notes_add(notes, NOTE_WARNING,
                  "barrels from x=%d y=%d %s at x=%d y=%d, and return to the source", source.x,
                  hero_centre(source).y,
                  fate == BARREL_STUCK ? "get stuck" : "miss the drum and fall", end.x, end.y);
}

static bool is_in_reach(const struct route *route, struct point feet)
{
    for (int i = 0; i < route->place_count; i++)
        if (abs(route->places[i].feet.x - feet.x) <= PRIZE_REACH_PX &&
            abs(route->places[i].feet.y - feet.y) <= PRIZE_REACH_PX)
            return true;
    return false;
}

static void warn_of_prizes(const struct layout *layout, const struct route *route, enum paint paint,
                           struct notes *notes)
{
    for (int i = 0; i < layout->spots[paint].count; i++) {
        struct point feet = layout->spots[paint].feet[i];
        if (!is_in_reach(route, feet))
            notes_add(notes, NOTE_WARNING, "the %s at x=%d y=%d is out of reach",
                      legend[paint].name, feet.x, hero_centre(feet).y);
    }
}

void findings_note(const struct layout *layout, const struct route *route, struct verdict *verdict)
{
    list_ladders(layout, verdict);
    place_things(layout, verdict);
    list_things(layout, verdict);
    for (int i = 0; i < layout->spots[PAINT_BARREL].count; i++)
        warn_of_barrel(layout, layout->spots[PAINT_BARREL].feet[i], &verdict->notes);
    if (verdict->ruling == RULING_OK && route_is_complete(route)) {
        warn_of_prizes(layout, route, PAINT_HAMMER, &verdict->notes);
        warn_of_prizes(layout, route, PAINT_PICKUP, &verdict->notes);
    }
}

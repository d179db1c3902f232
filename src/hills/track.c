#include "hills/track.h"

#include "hills/terrain.h"

#include <limits.h>

enum {
    BEHIND_START_PX = 1600,
    COURSE_MARGIN_PX = 120,
    RACE_PX = 300 * SCENE_PX_PER_METRE,
    LEAST_ROOM_PX = 100 /* behind the start, and before the finish */
};

int track_surface_below(const struct track *track, struct point from)
{
    const struct grid *grid = track_grid(track);
    while (grid_is_solid(grid, from.x, from.y - 1))
        from.y--;
    return grid_run_end(grid, from.x, from.y, grid->height, MATERIAL_EMPTY);
}

static bool open_course(struct track *track, int start_px, struct error *error)
{
    const struct stage *course = track->course;
    const struct marker *start = stage_marker(course, PAINT_START);
    const struct marker *goal = stage_marker(course, PAINT_GOAL);
    struct point above = start ? box_centre(start->box) : (struct point){COURSE_MARGIN_PX, 0};
    above.x = max_int(above.x, LEAST_ROOM_PX);
    track->zero_x = above.x;
    above = start_px > 0 ? (struct point){above.x + start_px, 0} : above;
    track->start = (struct point){above.x, track_surface_below(track, above)};
    track->finish_x =
        min_int(goal ? box_centre(goal->box).x : INT_MAX, course->grid.right - COURSE_MARGIN_PX);
    if (track->start.y >= course->grid.height)
        return error_set(error, "the start at x=%d y=%d has no ground below it", above.x, above.y);
    if (track->finish_x <= track->start.x + LEAST_ROOM_PX)
        return error_set(error,
                         "the finish at x=%d must be at least %d pixels right of the start at x=%d",
                         track->finish_x, LEAST_ROOM_PX, track->start.x);
    for (int i = 0; i < course->marker_count; i++) {
        const struct marker *marker = &course->markers[i];
        if (marker->paint == PAINT_COIN || marker->paint == PAINT_FUEL)
            items_add(&track->items, marker->paint == PAINT_COIN ? SPRITE_COIN : SPRITE_FUEL,
                      box_centre(marker->box));
    }
    track->needs_fuel = stage_marker(course, PAINT_FUEL) != NULL;
    return true;
}

static struct mountain *newest(struct track *track)
{
    return &track->mountains[TRACK_MOUNTAINS - 1];
}

static void add_mountain(struct track *track, struct mountain mountain)
{
    for (int i = 1; i < TRACK_MOUNTAINS; i++)
        track->mountains[i - 1] = track->mountains[i];
    *newest(track) = mountain;
    items_lay(&track->items, &mountain, &track->item_random, track->ring.left);
}

static void open_endless(struct track *track, struct game_setup setup)
{
    track->terrain_random = random_from(setup.seed, 0);
    track->item_random = random_from(setup.seed, 1);
    track->ring = mountain_make_ring(setup.start_px - BEHIND_START_PX);

    track->start = (struct point){setup.start_px + LAND_START_X, MOUNTAIN_BASE_Y};
    track->is_race = setup.is_race;
    track->zero_x = setup.is_race ? track->start.x : LAND_START_X;
    track->finish_x = setup.is_race ? track->start.x + RACE_PX : INT_MAX;
    track->needs_fuel = !setup.is_race;
    track->items = items_from(track->start.x);
    add_mountain(track, terrain_first(&track->terrain_random, setup.start_px));
    track_reach(track, track->start.x);
}

bool track_open(struct track *track, const struct stage *course, struct game_setup setup,
                struct error *error)
{
    *track = (struct track){.course = course};
    if (course)
        return open_course(track, setup.start_px, error);
    open_endless(track, setup);
    return true;
}

void track_close(struct track *track)
{
    grid_free(&track->ring);
    items_free(&track->items);
}

void track_reach(struct track *track, int x)
{
    while (!track->course && !mountain_stamp(newest(track), &track->ring, x + MOUNTAIN_AHEAD_PX))
        add_mountain(track, terrain_next(&track->terrain_random, newest(track)));
}

struct handling track_handling(const struct track *track, int x)
{
    return land_numbered(track->course ? 0 : land_number_at(x))->handling;
}

#include "girders/judge.h"

#include "base/memory.h"
#include "girders/barrel.h"
#include "girders/body.h"
#include "girders/gap.h"
#include "girders/guide.h"
#include "girders/rivet.h"
#include "girders/rules.h"
#include "girders/score.h"

#include <stdlib.h>

enum { LEAST_GIRDER_PX = 16 };

static void note_barrel(const struct board *board, struct point source, struct notes *notes)
{
    struct ground ground = board_ground(board, 0, 0);
    struct hazard barrel = {
        .feet = source, .direction = body_downhill(&ground, source), .lowest_y = source.y};
    enum barrel_fate fate = BARREL_ROLLS_ON;
    for (int tick = 1; fate == BARREL_ROLLS_ON; tick++) {
        ground = board_ground(board, tick, 0);
        fate = barrel_roll(&barrel, board, &ground, HAZARD_EFFORT_PER_PX);
    }
    if (fate == BARREL_STUCK || (fate == BARREL_LOST && board->drums.count > 0))
        notes_add(notes,
                  memory_format("barrels from x=%d y=%d %s at x=%d y=%d, and return to the source",
                                source.x, source.y,
                                fate == BARREL_STUCK ? "get stuck" : "miss the drum and fall",
                                barrel.feet.x, min_int(barrel.feet.y, ground.grid->height)));
}

static void note_higher_girder(const struct board *board, struct notes *notes)
{
    const struct grid *grid = &board->stage->grid;
    for (int y = 0; y < board->goal.y - HERO_SIZE_PX; y++)
        for (int x = 0, run = 0; x < grid->right; x++) {
            run = grid_is_solid(grid, x, y) ? run + 1 : 0;
            if (run < LEAST_GIRDER_PX)
                continue;
            notes_add(notes,
                      memory_format("the goal is at x=%d y=%d, as the girder at x=%d y=%d is "
                                    "out of reach",
                                    board->goal.x, board->goal.y, x + 1 - run, y));
            return;
        }
}

static void note_markers(const struct board *board, struct notes *notes)
{
    const struct stage *stage = board->stage;
    for (int i = 0; i < stage->marker_count; i++) {
        const struct marker *marker = &stage->markers[i];
        if ((marker->paint == PAINT_START || marker->paint == PAINT_GOAL) &&
            marker != stage_marker(stage, marker->paint))
            notes_add(notes,
                      memory_format("the %s at x=%d y=%d is not used: only the largest is",
                                    legend[marker->paint].name, marker->box.x, marker->box.y));
    }
    for (int i = 0; i < board->sources.count; i++)
        note_barrel(board, board->sources.feet[i], notes);
    if (board->goal_is_default)
        note_higher_girder(board, notes);
}

/* The first rivet that is still in, or else the goal. */
static struct point next_target(const struct board *board, uint64_t loose_rivets)
{
    for (int i = 0; i < board->rivet_count; i++)
        if (!(loose_rivets >> i & 1))
            return (struct point){board->rivets[i].x + board->rivets[i].width / 2,
                                  board->rivets[i].y};
    return board->goal;
}

static void explain_gap(const struct guide *guide, struct verdict *verdict)
{
    bool at_rivet = !rivet_all_are_loose(guide->board, guide->loose_rivets);
    struct point target = next_target(guide->board, guide->loose_rivets);
    struct gap gap = gap_find(&guide->route, target);
    snprintf(verdict->summary, sizeof verdict->summary,
             "the %s at x=%d y=%d is out of reach; the hero gets as high as x=%d y=%d; the nearest "
             "gap is from x=%d y=%d to x=%d y=%d",
             at_rivet ? "rivet" : "goal", target.x, target.y, gap.highest.x, gap.highest.y,
             gap.from.x, gap.from.y, gap.to.x, gap.to.y);
}

/* Plays the stage by the real rules, with nothing on it that hurts or holds the hero up. */
static void play_alone(struct board board, struct verdict *verdict)
{
    board.sources = board.flames = board.hoppers = board.springs = board.hammers =
        (struct spots){0};
    struct girders_state state;
    girders_start(&state, &board, (struct game_setup){.lives = 1});
    struct guide guide = {0};
    bool is_stuck = false;
    while (state.phase == PHASE_PLAYING && !is_stuck) {
        guide_update(&guide, &board, &state);
        is_stuck =
            !hero_is_airborne(&state.hero) && guide_ticks_left(&guide, &state) == ROUTE_NOWHERE;
        girders_step(&state, &board, guide_advise(&guide, &state));
    }
    verdict->can_be_won = state.phase == PHASE_WINNING;
    double seconds = (double)state.tick / TICKS_PER_SECOND;
    if (verdict->can_be_won)
        snprintf(verdict->summary, sizeof verdict->summary, "goal reached in %.1f s", seconds);
    else if (is_stuck)
        explain_gap(&guide, verdict);
    else
        snprintf(verdict->summary, sizeof verdict->summary, "the %s after %.1f s, at x=%d y=%d",
                 state.news == NEWS_TIME_UP ? "bonus runs out" : "hero is carried off", seconds,
                 state.hero.feet.x, state.hero.feet.y);
    route_free(&guide.route);
}

void girders_judge(const struct board *board, struct verdict *verdict)
{
    play_alone(*board, verdict);
    note_markers(board, &verdict->notes);
}

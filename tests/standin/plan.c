#include "standin/plan.h"

#include "base/memory.h"
#include "girders/body.h"
#include "girders/things/machines.h"

#include <stdlib.h>

enum {
    HORIZON_TICKS = 90,
    MOST_STEPS = 2400,
    SEEN_SLOTS = 4096,
    AFTER_RIVET_PX = 14,
    HAMMER_REACH_PX = 16,
    /* Costs, in ticks of the route. */
    CHANGE_COST = 5,
    LADDER_CHANGE_COST = 20, /* a short climb is easily fumbled */
    JUMP_COST = 12,
    HAMMER_COST = 300,
    HASTY_JUMP_COST = 150, /* straight off a ladder, which it may not have left yet */
    FALL_COST = 120,       /* for each slip that would be fatal */
    NEAR_MISS_COST = 14,   /* by the square of how far within the margin */
    HIT_COST = 2000,
    MARGIN = 7, /* pixels and ticks */
};

static const buttons_t moves[] = {0,
                                  BUTTON_LEFT,
                                  BUTTON_RIGHT,
                                  BUTTON_UP,
                                  BUTTON_DOWN,
                                  BUTTON_JUMP | BUTTON_LEFT,
                                  BUTTON_JUMP | BUTTON_RIGHT,
                                  BUTTON_JUMP};

struct step {
    struct hero hero;
    int ticks, cost, rank;
    int exit, rivet_x; /* once it has reached a rivet: the way off it */
    uint64_t smashed;
    buttons_t move, first_move;
    int parent;
    bool has_won, is_checked;
};

struct plan_search {
    const struct outlook *outlook;
    struct step steps[MOST_STEPS];
    int count;
    int open[MOST_STEPS], open_count;
    uint32_t seen[SEEN_SLOTS];
};

static struct ground ground_at(const struct outlook *outlook, int ticks)
{
    return layout_ground(outlook->guide->layout, outlook->state->tick + ticks,
                         outlook->state->pulled_rivets);
}

/* How many pixels or ticks of error the hero could make and not be hit, up to MARGIN. */
static int room_from(const struct path *path, int tick, const struct hero *hero)
{
    int room = MARGIN;
    for (int off = -MARGIN + 1; off < MARGIN; off += 2) {
        struct point feet = path->feet[clamp_int(tick + off, 0, path->end_tick - 1)];
        int across = abs(feet.x - hero->feet.x) - 4;
        int upright = max_int(feet.y - hero->feet.y - 3, hero->feet.y - feet.y - 7);
        room = min_int(room, max_int(abs(off), max_int(across, 3 * upright)));
    }
    return room;
}

/* A bit for each path that comes within a jump of the hero. */
static uint64_t paths_near(const struct outlook *outlook, const struct step *step)
{
    uint64_t near = 0;
    struct box reach = {step->hero.feet.x - 4 * HERO_SIZE_PX, step->hero.feet.y - 2 * HERO_SIZE_PX,
                        8 * HERO_SIZE_PX, 4 * HERO_SIZE_PX};
    for (int i = 0; i < outlook->forecast->count; i++)
        near |= (uint64_t)box_overlaps(reach, outlook->forecast->paths[i].around) << i;
    return near;
}

static int danger_at(const struct outlook *outlook, struct step *step, uint64_t paths)
{
    int tick = outlook->forecast_tick + step->ticks;
    const struct hero *hero = &step->hero;
    int room = MARGIN;
    for (paths &= ~step->smashed; paths; paths &= paths - 1) {
        int i = __builtin_ctzll(paths);
        const struct path *path = &outlook->forecast->paths[i];
        if (tick >= path->end_tick)
            continue;
        struct point to = {path->feet[tick].x - hero->feet.x, path->feet[tick].y - hero->feet.y};
        if (abs(to.x) > 3 * MARGIN || abs(to.y) > 3 * MARGIN)
            continue;
        bool is_smashed = step->ticks < outlook->state->hammer_ticks && to.x * hero->facing > 4 &&
                          to.x * hero->facing <= HAMMER_REACH_PX && to.y <= 2;
        step->smashed |= (uint64_t)is_smashed << i;
        room = is_smashed ? room : min_int(room, room_from(path, tick, hero));
    }
    return room <= 0 ? HIT_COST : NEAR_MISS_COST * (MARGIN - room) * (MARGIN - room);
}

static bool is_at_hammer(const struct outlook *outlook, const struct hero *hero)
{
    const struct spots *hammers = &outlook->guide->layout->spots[PAINT_HAMMER];
    for (int i = 0; i < hammers->count && hero->mode == HERO_JUMPING; i++)
        if (!(outlook->state->taken_hammers >> i & 1) &&
            abs(hammers->feet[i].x - hero->feet.x) <= 10 &&
            abs(hammers->feet[i].y - 11 - hero->feet.y) <= 7)
            return true;
    return false;
}

static void see_if_arrived(const struct outlook *outlook, struct step *step)
{
    const struct guide *guide = outlook->guide;
    const struct place *place =
        route_find(&guide->route, &step->hero, outlook->state->tick + step->ticks);
    if (step->exit || !place || place->ticks_left > 0)
        return;
    step->has_won = __builtin_popcountll(outlook->state->loose_rivets) + !guide->layout->has_goal >=
                    guide->layout->rivet_count;
    step->exit = guide->aim.exit ? guide->aim.exit : step->hero.facing;
    step->rivet_x = step->hero.feet.x;
}

static bool is_moving(const struct hero *hero, int ticks, buttons_t move)
{
    return hero_is_airborne(hero) || ticks < (move & BUTTON_JUMP ? 1 : PLAN_MOVE_TICKS);
}

/* False if it is fatal. */
static bool take_step(const struct outlook *outlook, struct step *step, buttons_t move)
{
    uint64_t paths = paths_near(outlook, step);
    int danger = 0;
    bool has_hammer = false;
    for (int ticks = 0; is_moving(&step->hero, ticks, move) && !step->has_won; ticks++) {
        struct ground ground = ground_at(outlook, ++step->ticks);
        if (hero_step(&step->hero, &ground, ticks == 0 ? move : (buttons_t)(move & ~BUTTON_JUMP)) ==
            HERO_DIES)
            return false;
        danger = max_int(danger, step->ticks % 2 ? 0 : danger_at(outlook, step, paths));
        has_hammer = has_hammer || is_at_hammer(outlook, &step->hero);
        see_if_arrived(outlook, step);
    }
    step->cost +=
        danger * (3 * HORIZON_TICKS - step->ticks) / (3 * HORIZON_TICKS) + has_hammer * HAMMER_COST;
    step->cost += move & BUTTON_JUMP                    ? JUMP_COST
                  : move != (step->move & ~BUTTON_JUMP) ? CHANGE_COST
                                                        : 0;
    step->move = move;
    return true;
}

static int ticks_left(const struct outlook *outlook, const struct step *step)
{
    if (step->exit)
        return step->has_won
                   ? -2 * AFTER_RIVET_PX - 1000
                   : -2 * min_int((step->hero.feet.x - step->rivet_x) * step->exit, AFTER_RIVET_PX);
    const struct place *place =
        route_find(&outlook->guide->route, &step->hero, outlook->state->tick + step->ticks);
    return place ? min_int(place->ticks_left, 100000) : 100000;
}

/* Whether the move would be fatal if it began so far aside, or so late, or went on for longer. */
static bool is_fatal(const struct outlook *outlook, const struct step *from, buttons_t move,
                     int off_px, int off_ticks)
{
    struct hero hero = from->hero;
    struct ground ground = ground_at(outlook, from->ticks);
    for (int px = 0; px < abs(off_px); px++)
        body_walk(&ground, &hero.feet, sign_int(off_px));
    if (lift_is_under(&ground, hero.feet))
        hero.feet.y +=
            (probe_stands_on(&ground, hero.feet, MATERIAL_SHAFT_UP) ? -off_ticks : off_ticks) /
            LIFT_TICKS_PER_PX;
    for (int ticks = 0; is_moving(&hero, ticks, move); ticks++) {
        ground = ground_at(outlook, from->ticks + off_ticks + ticks + 1);
        if (hero_step(&hero, &ground, ticks == 0 ? move : (buttons_t)(move & ~BUTTON_JUMP)) ==
            HERO_DIES)
            return true;
    }
    return false;
}

static int slip_cost(const struct outlook *outlook, const struct step *step,
                     const struct step *from)
{
    int slips = 0;
    if (step->hero.mode == HERO_CLIMBING || !step->move)
        return 0;
    for (int off = -MARGIN + 1; off < MARGIN; off += 2) {
        if (off != 0 && from->hero.mode != HERO_CLIMBING && abs(off) != 4)
            slips += is_fatal(outlook, from, step->move, off, 0) * (abs(off) < 4 ? 3 : 1);
        if (off != 0 && step->move & BUTTON_JUMP && abs(off) != 4)
            slips += is_fatal(outlook, from, step->move, 0, off) * (abs(off) < 4 ? 3 : 1);
    }
    return slips * FALL_COST;
}

static int take_best(struct plan_search *search)
{
    int best = 0;
    for (int i = 1; i < search->open_count; i++)
        best =
            search->steps[search->open[i]].rank < search->steps[search->open[best]].rank ? i : best;
    int index = search->open[best];
    search->open[best] = search->open[--search->open_count];
    return index;
}

static bool is_new(struct plan_search *search, const struct step *step)
{
    uint32_t key =
        random_at(step->hero.feet.x / 2 * 4 + (int)step->hero.mode + 4096 * (step->hero.facing + 1),
                  step->hero.feet.y * 64 + step->ticks / PLAN_MOVE_TICKS + !!step->exit * 32) |
        1;
    uint32_t *slot = &search->seen[key / 2 % SEEN_SLOTS];
    bool was_seen = *slot == key;
    *slot = key;
    return !was_seen;
}

static bool is_worth_trying(const struct outlook *outlook, const struct step *from, buttons_t move)
{
    const struct hero *hero = &from->hero;
    if (from->ticks < outlook->state->hammer_ticks)
        return !(move & ~(BUTTON_LEFT | BUTTON_RIGHT));
    if (hero->mode == HERO_CLIMBING || !buttons_down(move))
        return hero->mode != HERO_CLIMBING || !(move & BUTTON_JUMP);
    const struct ground *ground = &outlook->guide->route.ground;
    struct point ahead = {hero->feet.x + hero->facing * PLAN_MOVE_TICKS, hero->feet.y};
    return body_finds_ladder(ground, hero->feet, buttons_down(move), NULL) ||
           body_finds_ladder(ground, ahead, buttons_down(move), NULL);
}

static void add_next_steps(struct plan_search *search, int parent)
{
    const struct outlook *outlook = search->outlook;
    const struct step *from = &search->steps[parent];
    bool is_climbing = from->hero.mode == HERO_CLIMBING;
    bool was_climbing = search->steps[from->parent].hero.mode == HERO_CLIMBING ||
                        from->move & (BUTTON_UP | BUTTON_DOWN);
    for (int i = 0; i < COUNT_OF(moves) && search->count < MOST_STEPS; i++) {
        bool jumps = moves[i] & BUTTON_JUMP;
        if (!is_worth_trying(outlook, from, moves[i]))
            continue;
        struct step step = *from;
        step.parent = parent;
        step.is_checked = false;
        step.first_move = parent == 0 ? moves[i] : from->first_move;
        step.cost += jumps && was_climbing ? HASTY_JUMP_COST : 0;
        step.cost += is_climbing && buttons_down(moves[i]) * buttons_down(from->move) < 0
                         ? LADDER_CHANGE_COST
                         : 0;
        bool is_vain = !take_step(outlook, &step, moves[i]) ||
                       (moves[i] && !jumps && step.hero.feet.x == from->hero.feet.x &&
                        step.hero.feet.y == from->hero.feet.y) ||
                       (buttons_down(moves[i]) && !is_climbing && step.hero.mode != HERO_CLIMBING &&
                        !step.hero.ladder_wish);
        if (is_vain)
            continue;
        step.rank = step.cost + step.ticks * 3 / 4 + ticks_left(outlook, &step);
        search->steps[search->count] = step;
        search->open[search->open_count++] = search->count++;
    }
}

buttons_t plan_move(const struct outlook *outlook)
{
    static struct plan_search search;
    const struct girders_state *state = outlook->state;
    search.outlook = outlook;
    search.steps[0] =
        (struct step){.hero = state->hero, .move = outlook->last_move, .is_checked = true};
    if (state->loose_rivets != state->pulled_rivets) {
        search.steps[0].exit = buttons_across(guide_advise(outlook->guide, state));
        search.steps[0].rivet_x = state->hero.feet.x;
    }
    search.count = search.open_count = 1;
    search.open[0] = 0;
    for (int i = 0; i < SEEN_SLOTS; i++)
        search.seen[i] = 0;
    const struct step *furthest = search.steps;
    while (search.open_count > 0 && furthest->ticks < HORIZON_TICKS && !furthest->has_won) {
        int index = take_best(&search);
        struct step *step = &search.steps[index];
        int slip = step->is_checked ? 0 : slip_cost(outlook, step, &search.steps[step->parent]);
        step->is_checked = true;
        step->cost += slip;
        step->rank += slip;
        if (slip > 0) {
            search.open[search.open_count++] = index;
        } else if (is_new(&search, step)) {
            furthest = step->ticks > furthest->ticks || step->has_won ? step : furthest;
            add_next_steps(&search, index);
        }
    }
    return furthest->first_move;
}

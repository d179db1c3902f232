#include "girders/route.h"

#include "base/memory.h"
#include "girders/body.h"
#include "girders/lift.h"

#include <stdlib.h>

enum {
    MOST_MOVE_TICKS = 2 * HERO_JUMP_TICKS,
    MOST_START_TICKS = 12,  /* a move that has gone nowhere by now never will */
    JUMP_PENALTY_TICKS = 4, /* so that walking wins a tie */
    LIFT_REACH_PX = 64,
    LIFT_TRIES = 16,
    LIFT_WAIT_TICKS = LIFT_PERIOD_TICKS / 4,
};

static const buttons_t choices[] = {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT | BUTTON_JUMP,
    BUTTON_RIGHT | BUTTON_JUMP,
    BUTTON_JUMP,
    0,
};

static int *index_entry(const struct route *route, const struct hero *hero, int tick,
                        enum stance *stance)
{
    struct ground ground = route->ground;
    lift_set_time(&ground, tick);
    if (hero_is_airborne(hero) || !grid_holds(ground.grid, hero->feet.x, hero->feet.y))
        return NULL;
    if (hero->mode == HERO_CLIMBING)
        *stance = STANCE_LADDER;
    else if (lift_is_under(&ground, hero->feet))
        *stance = tick % 2 ? STANCE_LIFT_ODD : STANCE_LIFT_EVEN;
    else
        *stance = STANCE_GIRDER;
    ptrdiff_t row = (ptrdiff_t)*stance * ground.grid->height + hero->feet.y;
    return &route->index[row * ground.grid->right + hero->feet.x];
}

/* The number of the hero's place, which is added if it is new; or -1. */
static int add_place(struct route *route, const struct hero *hero, int tick)
{
    enum stance stance = STANCE_GIRDER;
    int *entry = index_entry(route, hero, tick, &stance);
    if (entry && *entry == 0) {
        route->places = memory_reserve(route->places, &route->place_capacity,
                                       route->place_count + 2, sizeof *route->places);
        route->places[route->place_count] =
            (struct place){hero->feet, stance, tick % LIFT_PERIOD_TICKS, 0, ROUTE_NOWHERE};
        *entry = ++route->place_count;
    }
    return entry ? *entry - 1 : -1;
}

static bool is_on_lift(const struct place *place)
{
    return place->stance >= STANCE_LIFT_EVEN;
}

/* Holds the buttons until the hero rests somewhere else. `to` is -1 if it never does. */
static struct move try_move(struct route *route, int from, buttons_t buttons, int start_tick)
{
    struct place place = route->places[from];
    struct ground ground = route->ground;
    struct hero hero = hero_at(place.feet);
    hero.mode = place.stance == STANCE_LADDER ? HERO_CLIMBING : HERO_WALKING;
    struct move move = {from, -1, 0, start_tick, buttons};
    while (++move.ticks <= (hero_is_airborne(&hero) ? MOST_MOVE_TICKS : MOST_START_TICKS)) {
        lift_set_time(&ground, start_tick + move.ticks);
        if (hero_step(&hero, &ground, hero_is_airborne(&hero) ? 0 : buttons) == HERO_DIES)
            break;
        bool moved =
            hero.feet.x != place.feet.x || hero.feet.y != place.feet.y || is_on_lift(&place);
        if (!hero_is_airborne(&hero) && hero.ladder_wish == 0 && (moved || buttons & BUTTON_JUMP)) {
            move.to = add_place(route, &hero, start_tick + move.ticks);
            break;
        }
    }
    return move;
}

static void add_move(struct route *route, struct move move)
{
    if (move.to < 0 || move.to == move.from)
        return;
    route->moves = memory_reserve(route->moves, &route->move_capacity, route->move_count + 1,
                                  sizeof *route->moves);
    route->moves[route->move_count++] = move;
}

static bool is_near_lift(const struct grid *grid, struct point feet, buttons_t buttons)
{
    int reach_px = buttons & BUTTON_JUMP ? LIFT_REACH_PX : PROBE_BODY_PX;
    for (int px = -PROBE_BODY_PX; px <= reach_px; px += 4)
        for (int y = feet.y - HERO_JUMP_PX; y <= feet.y + HERO_SAFE_FALL_PX; y += HERO_JUMP_PX) {
            enum material material = grid_at(grid, feet.x + px * buttons_across(buttons), y);
            if (material == MATERIAL_SHAFT_UP || material == MATERIAL_SHAFT_DOWN)
                return true;
        }
    return false;
}

/* Beside a lift the hero can wait, so the move is tried all through the lifts' period. */
static void add_timed_moves(struct route *route, int from, buttons_t buttons)
{
    struct move tries[LIFT_TRIES];
    bool all_alike = true;
    for (int i = 0; i < LIFT_TRIES; i++) {
        tries[i] = try_move(route, from, buttons, i * LIFT_PERIOD_TICKS / LIFT_TRIES);
        all_alike = all_alike && tries[i].to == tries[0].to;
    }
    if (all_alike)
        tries[0].start_tick = -1;
    for (int i = 0; i < (all_alike ? 1 : LIFT_TRIES); i++)
        add_move(route, tries[i]);
}

static void add_moves(struct route *route, int from, buttons_t buttons)
{
    struct place place = route->places[from];
    if (buttons & BUTTON_JUMP && place.stance == STANCE_LADDER)
        return;
    if (is_on_lift(&place) ? buttons == BUTTON_JUMP : buttons == 0)
        return;
    if (!is_on_lift(&place) && is_near_lift(route->ground.grid, place.feet, buttons)) {
        add_timed_moves(route, from, buttons);
        return;
    }
    struct move move = try_move(route, from, buttons, place.tick);
    move.start_tick = -1;
    add_move(route, move);
}

void route_explore(struct route *route, struct ground ground, struct hero start, int tick)
{
    ground.belt_push_px = 0;
    size_t pixels = (size_t)ground.grid->right * (size_t)ground.grid->height;
    *route = (struct route){.ground = ground,
                            .index = memory_zeroed(pixels * STANCE_COUNT, sizeof(int))};
    add_place(route, &start, tick);
    for (int from = 0; from < route->place_count; from++) {
        route->places[from].first_move = route->move_count;
        for (int i = 0; i < COUNT_OF(choices); i++)
            add_moves(route, from, choices[i]);
    }
    if (route->place_count > 0)
        route->places[route->place_count].first_move = route->move_count;
}

void route_free(struct route *route)
{
    free(route->places);
    free(route->moves);
    free(route->index);
    *route = (struct route){0};
}

static int move_cost(const struct move *move)
{
    return move->ticks + (move->buttons & BUTTON_JUMP ? JUMP_PENALTY_TICKS : 0);
}

/* Dijkstra's search backwards along the moves. Costs are small whole numbers, so the queue is a
 * ring of lists, one for each cost, threaded through the moves that wait in it. */
struct search {
    struct route *route;
    int *first_into; /* for each place; like all links here, one more than a move's number */
    int *next_into, *next_waiting;
    int waiting[2 * (MOST_MOVE_TICKS + LIFT_WAIT_TICKS)];
    int waiting_count;
};

static void settle_place(struct search *search, int place, int ticks_left)
{
    search->route->places[place].ticks_left = ticks_left;
    for (int link = search->first_into[place]; link; link = search->next_into[link - 1]) {
        const struct move *move = &search->route->moves[link - 1];
        int total = ticks_left + move_cost(move) + (move->start_tick < 0 ? 0 : LIFT_WAIT_TICKS);
        int *list = &search->waiting[total % COUNT_OF(search->waiting)];
        search->next_waiting[link - 1] = *list;
        *list = link;
        search->waiting_count++;
    }
}

static void run_search(struct search *search)
{
    for (int ticks = 1; search->waiting_count > 0; ticks++) {
        int *list = &search->waiting[ticks % COUNT_OF(search->waiting)];
        for (; *list; *list = search->next_waiting[*list - 1], search->waiting_count--) {
            int from = search->route->moves[*list - 1].from;
            if (search->route->places[from].ticks_left == ROUTE_NOWHERE)
                settle_place(search, from, ticks);
        }
    }
}

void route_aim(struct route *route, bool (*is_target)(const void *context, struct point feet),
               const void *context)
{
    struct search search = {
        .route = route,
        .first_into = memory_zeroed((size_t)route->place_count, sizeof(int)),
        .next_into = memory_zeroed((size_t)route->move_count, sizeof(int)),
        .next_waiting = memory_zeroed((size_t)route->move_count, sizeof(int)),
    };
    for (int i = 0; i < route->move_count; i++) {
        search.next_into[i] = search.first_into[route->moves[i].to];
        search.first_into[route->moves[i].to] = i + 1;
    }
    for (int i = 0; i < route->place_count; i++) {
        route->places[i].ticks_left = ROUTE_NOWHERE;
        if (is_target(context, route->places[i].feet))
            settle_place(&search, i, 0);
    }
    run_search(&search);
    free(search.first_into);
    free(search.next_into);
    free(search.next_waiting);
}

const struct place *route_find(const struct route *route, const struct hero *hero, int tick)
{
    enum stance stance = STANCE_GIRDER;
    const int *entry = index_entry(route, hero, tick, &stance);
    return entry && *entry ? &route->places[*entry - 1] : NULL;
}

buttons_t route_advise(const struct route *route, const struct hero *hero, int tick)
{
    const struct place *place = route_find(route, hero, tick);
    if (!place || hero->ladder_wish != 0)
        return 0;
    buttons_t advice = 0;
    int best = ROUTE_NOWHERE;
    for (int i = place->first_move; i < place[1].first_move; i++) {
        const struct move *move = &route->moves[i];
        int left = route->places[move->to].ticks_left;
        int wait =
            move->start_tick < 0 ? 0 : floor_modulo(move->start_tick - tick, LIFT_PERIOD_TICKS);
        int total =
            left + move_cost(move) + (move->start_tick < 0 ? 0 : max_int(wait, LIFT_WAIT_TICKS));
        if (left < place->ticks_left && total < best) {
            best = total;
            advice = wait == 0 ? move->buttons : 0;
        }
    }
    return advice;
}

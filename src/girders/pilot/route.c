#include "girders/pilot/route.h"

#include "base/memory.h"
#include "girders/body.h"
#include "girders/things/machines.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MOVE_TICKS = 2 * HERO_JUMP_TICKS,
    MOST_START_TICKS = 12,  /* a move that has gone nowhere by now never will */
    JUMP_PENALTY_TICKS = 4, /* so that walking wins a tie */
    LIFT_REACH_PX = 64,
    LIFT_TRIES = 16,
    LIFT_WAIT_TICKS = LIFT_PERIOD_TICKS / 4,
    MOVE_ACROSS_PX = 80, /* no move that the hero survives feels the ground further off */
    MOVE_UPRIGHT_PX = 24,
    COARSE_FROM_SHAFT_PIXELS = 30000,
    COARSE_PX = 8,
    COARSE_TICKS = 16,
    MOVE_EFFORT = 2, /* of keeping one, beside its ticks */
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
                                       route->place_count + 1, sizeof *route->places);
        route->places[route->place_count] = (struct place){.feet = hero->feet,
                                                           .stance = stance,
                                                           .tick = tick % LIFT_PERIOD_TICKS,
                                                           .ticks_left = ROUTE_NOWHERE};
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
    route->effort_left -= move.ticks + MOVE_EFFORT;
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
    int count = route->is_coarse ? LIFT_PERIOD_TICKS / COARSE_TICKS : LIFT_TRIES;
    bool all_alike = true;
    for (int i = 0; i < count; i++) {
        tries[i] = try_move(route, from, buttons, i * LIFT_PERIOD_TICKS / count);
        all_alike = all_alike && tries[i].to == tries[0].to;
    }
    if (all_alike)
        tries[0].start_tick = -1;
    for (int i = 0; i < (all_alike ? 1 : count); i++)
        add_move(route, tries[i]);
}

/* Whether there is a top above the hero's feet that a jump straight up could come down on. */
static bool has_ledge_above(const struct grid *grid, struct point feet)
{
    for (int side = -1; side <= 1; side += 2)
        for (int y = feet.y - HERO_JUMP_PX; y < feet.y; y++)
            if (grid_at(grid, probe_foot_x(feet, side), y) > MATERIAL_LADDER &&
                grid_at(grid, probe_foot_x(feet, side), y - 1) != MATERIAL_GIRDER)
                return true;
    return false;
}

static bool is_worth_trying(const struct route *route, const struct place *place, buttons_t buttons)
{
    if (buttons == 0)
        return is_on_lift(place) && (!route->is_coarse || place->feet.x % COARSE_PX == 0);
    if (buttons_down(buttons) != 0)
        return place->stance == STANCE_LADDER ||
               body_finds_ladder(&route->ground, place->feet, buttons_down(buttons), NULL);
    bool is_off_beat = route->is_coarse && is_on_lift(place) && place->tick % COARSE_TICKS != 0;
    if (!(buttons & BUTTON_JUMP))
        return !is_off_beat || place->feet.x % COARSE_PX != 0;
    if (buttons == BUTTON_JUMP &&
        (is_on_lift(place) || !has_ledge_above(route->ground.grid, place->feet)))
        return false;
    return place->stance != STANCE_LADDER && !is_off_beat &&
           (!route->is_coarse || place->feet.x % COARSE_PX == 0);
}

static void add_moves(struct route *route, int from, buttons_t buttons)
{
    struct place place = route->places[from];
    if (!is_worth_trying(route, &place, buttons))
        return;
    if (!is_on_lift(&place) && is_near_lift(route->ground.grid, place.feet, buttons)) {
        add_timed_moves(route, from, buttons);
        return;
    }
    struct move move = try_move(route, from, buttons, place.tick);
    move.start_tick = -1;
    add_move(route, move);
}

/* They are found at the end of the list, and go back into the place's old room if they fit. */
static void find_moves(struct route *route, int from)
{
    int first = route->move_count;
    for (int i = 0; i < COUNT_OF(choices); i++)
        add_moves(route, from, choices[i]);
    struct place *place = &route->places[from];
    place->move_count = route->move_count - first;
    if (place->move_count > place->move_room) {
        place->first_move = first;
        place->move_room = place->move_count;
    } else if (place->move_count > 0) {
        memcpy(route->moves + place->first_move, route->moves + first,
               (size_t)place->move_count * sizeof *route->moves);
        route->move_count = first;
    }
}

static void explore_new_places(struct route *route)
{
    while (route->explored_count < route->place_count && route->effort_left > 0)
        find_moves(route, route->explored_count++);
}

void route_open(struct route *route, struct ground ground, int effort)
{
    ground.belt_push_px = 0;
    size_t pixels = (size_t)ground.grid->right * (size_t)ground.grid->height;
    int shaft_pixels = 0;
    for (size_t i = 0; i < pixels; i++)
        shaft_pixels += ground.grid->cells[i] == MATERIAL_SHAFT_UP ||
                        ground.grid->cells[i] == MATERIAL_SHAFT_DOWN;
    *route = (struct route){.ground = ground,
                            .index = memory_zeroed(pixels * STANCE_COUNT, sizeof(int)),
                            .effort_left = effort,
                            .is_coarse = shaft_pixels > COARSE_FROM_SHAFT_PIXELS};
}

void route_explore(struct route *route, const struct hero *hero, int tick)
{
    add_place(route, hero, tick);
    explore_new_places(route);
}

static bool feels_any(const struct route *route, struct point feet, uint64_t rivets)
{
    struct box felt = {feet.x - MOVE_ACROSS_PX, feet.y - MOVE_UPRIGHT_PX, 2 * MOVE_ACROSS_PX,
                       2 * MOVE_UPRIGHT_PX};
    for (; rivets; rivets &= rivets - 1)
        if (box_overlaps(felt, route->ground.rivets[__builtin_ctzll(rivets)]))
            return true;
    return false;
}

void route_pull_rivets(struct route *route, uint64_t pulled_rivets)
{
    uint64_t changed = route->ground.pulled_rivets ^ pulled_rivets;
    route->ground.pulled_rivets = pulled_rivets;
    for (int i = 0; changed && i < route->explored_count; i++)
        if (feels_any(route, route->places[i].feet, changed))
            find_moves(route, i);
    explore_new_places(route);
}

bool route_is_complete(const struct route *route)
{
    return route->explored_count == route->place_count && !route->is_coarse;
}

static void flag_ends(const struct route *route, int from, bool *flags, int *queue, int *count)
{
    if (!route || from >= route->place_count)
        return;
    const struct place *place = &route->places[from];
    for (int i = place->first_move; i < place->first_move + place->move_count; i++)
        if (!flags[route->moves[i].to])
            flags[queue[(*count)++] = route->moves[i].to] = true;
}

bool *route_flag_reached(struct route *route, const struct route *also, const struct place *from)
{
    bool *flags = memory_zeroed((size_t)route->place_count, sizeof *flags);
    int *queue = memory_zeroed((size_t)route->place_count, sizeof *queue);
    int count = 0;
    if (from)
        flags[queue[count++] = (int)(from - route->places)] = true;
    for (int done = 0; done < count; done++) {
        flag_ends(route, queue[done], flags, queue, &count);
        flag_ends(also, queue[done], flags, queue, &count);
    }
    route->effort_left -= route->place_count;
    free(queue);
    return flags;
}

struct route route_copy_moves(const struct route *route)
{
    return (struct route){
        .places = memory_copy(route->places, (size_t)route->place_count, sizeof *route->places),
        .place_count = route->place_count,
        .moves = memory_copy(route->moves, (size_t)route->move_count, sizeof *route->moves)};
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
    for (const struct place *place = route->places; place < route->places + route->explored_count;
         place++)
        for (int i = place->first_move; i < place->first_move + place->move_count; i++) {
            search.next_into[i] = search.first_into[route->moves[i].to];
            search.first_into[route->moves[i].to] = i + 1;
        }
    route->effort_left -= route->move_count / 2;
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
    for (int i = place->first_move; i < place->first_move + place->move_count; i++) {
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

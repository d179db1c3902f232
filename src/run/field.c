#include "run/field.h"

#include "run/games.h"

#include <stdlib.h>
#include <string.h>

static const int POINTS[CUP_SEATS] = {10, 8, 6, 5, 4, 3, 2, 1};
enum { FULL_FIELD = LIVE_MOST_AUTOPILOTS + 1, GHOSTS_TRIED = 40 };

void field_open(struct field *field, struct run_context *context, const struct race_plan *plan,
                const struct run_request *request)
{
    field_close(field);
    field->plan = *plan;
    field->context = context;
    field->board = request_header(request, &context->options).board;
    trail_make(&field->trail, games_type(request->game), request->stage,
               request_setup(request, request->race->seed), CUP_LONGEST_ROUND_TICKS);
}

static void drop_from(struct field *field, int first)
{
    while (field->count > first)
        follower_close(&field->entrants[--field->count].follower);
}

void field_close(struct field *field)
{
    drop_from(field, 0);
    trail_free(&field->trail);
    field->plan = (struct race_plan){0};
    field->is_over = false;
}

static int count_guests(const struct field *field)
{
    int count = 0;
    while (count < field->count && field->entrants[count].kind == ENTRANT_GUEST)
        count++;
    return count;
}

int field_count_autopilots(const struct field *field)
{
    int count = 0;
    for (int i = 0; i < field->count; i++)
        count += field->entrants[i].kind == ENTRANT_AUTOPILOT;
    return count;
}

/* In the last colour that nobody has. */
static struct entrant *add(struct field *field, enum entrant_kind kind, const char *name)
{
    unsigned taken = 0;
    for (int i = 0; i < field->count; i++)
        taken |= 1U << field->entrants[i].colour;
    struct entrant *entrant = &field->entrants[field->count++];
    *entrant = (struct entrant){.kind = kind, .colour = CUP_SEATS - 1};
    while (entrant->colour > 0 && taken >> entrant->colour & 1)
        entrant->colour--;
    snprintf(entrant->name, sizeof entrant->name, "%s", name);
    return entrant;
}

/* No more than the racers have, since one who comes late cannot see the guests who have left. */
static void add_autopilots(struct field *field, const struct cup *cup)
{
    int most = LIVE_MOST_AUTOPILOTS;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        if (racer && cup_is_same_round(&racer->entered, &field->plan))
            most = min_int(most, racer->autopilots);
    }
    for (int number = 0; field->count < FULL_FIELD && number < most; number++) {
        struct entrant *entrant = add(field, ENTRANT_AUTOPILOT, "");
        snprintf(entrant->name, sizeof entrant->name, "%d", number + 1);
        entrant->number = number;
        entrant->runner.pace_percent = trail_pace_percent(games_type(field->board.game), number);
    }
}

static bool add_ghost(struct field *field, const struct shelved_run *run)
{
    struct records *records = &field->context->records;
    char *path = run_file_find(records->folder, run->entry.run);
    bool can_race = path && run->entry.score > 0 && field->count < CUP_SEATS;
    free(path);
    if (!can_race)
        return false;
    struct player_record player = players_with_id(&records->database, run->player);
    struct entrant *entrant =
        add(field, ENTRANT_GHOST, records->is_host ? player.name : run->entry.player);
    memcpy(entrant->run, run->entry.run, sizeof entrant->run);
    return true;
}

/* The ground's record, and this player's own best if that is another. */
static void add_ghosts(struct field *field)
{
    struct records *records = &field->context->records;
    struct database *database = records_database(records);
    struct shelved_runs runs = shelf_best(database, &field->board, NULL, GHOSTS_TRIED);
    int first = 0;
    while (first < runs.count && !add_ghost(field, &runs.items[first]))
        first++;
    struct shelved_run own;
    if (first < runs.count && runs.items[first].player != records->player.id &&
        shelf_own_best(database, &field->board, records->player.id, &own))
        add_ghost(field, &own);
    free(runs.items);
}

/* NULL for one who is not in this round, or has no place. A guest who comes in as it starts takes
 * the place of those that only fill it. */
static struct entrant *find_guest(struct field *field, const struct cup *cup, int seat)
{
    const struct racer *racer = cup_racer(cup, seat);
    int guests = count_guests(field);
    for (int i = 0; racer && i < guests; i++)
        if (field->entrants[i].visit == racer->visit)
            return &field->entrants[i];
    if (!racer || field->is_over || guests == CUP_SEATS ||
        !cup_is_same_round(&racer->entered, &field->plan))
        return NULL;
    drop_from(field, guests);
    struct entrant *entrant = add(field, ENTRANT_GUEST, racer->name);
    entrant->colour = seat;
    entrant->visit = racer->visit;
    entrant->is_own = seat == cup->seat;
    return entrant;
}

static void follow_guests(struct field *field, const struct cup *cup, bool is_replayed)
{
    int guests = count_guests(field);
    for (int i = 0; i < guests; i++)
        field->entrants[i].is_gone = true;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        struct entrant *entrant = find_guest(field, cup, seat);
        const struct racer *racer = cup_racer(cup, seat);
        if (!entrant)
            continue;
        entrant->is_gone = false;
        entrant->points = racer->plan.cup == field->plan.cup ? racer->points : entrant->points;
        if (field->is_over || !cup_is_same_round(&racer->entered, &field->plan))
            continue;
        memcpy(entrant->run, racer->run, sizeof entrant->run);
        if (!is_replayed)
            scene_copy_player(&entrant->runner.scene, &racer->scene);
    }
    if (count_guests(field) > guests) {
        add_autopilots(field, cup);
        add_ghosts(field);
    }
}

static void move(struct field *field, struct entrant *entrant, int ticks, bool is_replayed)
{
    struct follower *follower = &entrant->follower;
    if (entrant->kind == ENTRANT_AUTOPILOT)
        trail_run_to(&field->trail, &entrant->runner, ticks);
    else if ((entrant->kind == ENTRANT_GHOST || is_replayed) &&
             follower_look(follower, field->context->data_folder, entrant->run, false) &&
             follower_go_to(follower, ticks - 1))
        scene_copy_player(&entrant->runner.scene, &follower->replay.scene);
}

static bool is_ahead(const struct entrant *one, const struct entrant *other)
{
    const struct status *a = &entrant_scene(one)->status;
    const struct status *b = &entrant_scene(other)->status;
    if (status_has_finished(a) && status_has_finished(b))
        return a->race_ticks < b->race_ticks;
    return a->race_part > b->race_part;
}

static void rank(struct field *field)
{
    for (int i = 0; i < field->count; i++) {
        int place = i;
        for (;
             place > 0 && is_ahead(&field->entrants[i], &field->entrants[field->order[place - 1]]);
             place--)
            field->order[place] = field->order[place - 1];
        field->order[place] = i;
    }
}

void field_update(struct field *field, const struct cup *cup, int ticks, bool is_replayed)
{
    follow_guests(field, cup, is_replayed);
    for (struct entrant *entrant = field->entrants; entrant < field->entrants + field->count;
         entrant++) {
        if (entrant->kind == ENTRANT_AUTOPILOT && cup->own.plan.cup == field->plan.cup)
            entrant->points = cup->own.autopilot_points[entrant->number];
        if (!field->is_over)
            move(field, entrant, ticks, is_replayed);
    }
    rank(field);
}

/* Nobody waits for an autopilot or a ghost, whose times are known. Equals share a place. */
void field_finish(struct field *field, struct cup *cup)
{
    field_update(field, cup, 2 * CUP_LONGEST_ROUND_TICKS, false);
    field->is_over = true;
    bool counts =
        cup_is_same_round(&cup->own.entered, &field->plan) && cup->own.plan.cup == field->plan.cup;
    for (struct entrant *entrant = field->entrants; entrant < field->entrants + field->count;
         entrant++) {
        int place = 0;
        for (int i = 0; i < field->count; i++)
            place +=
                field->entrants[i].kind != ENTRANT_GHOST && is_ahead(&field->entrants[i], entrant);
        bool has_raced =
            entrant->kind != ENTRANT_GHOST && entrant_scene(entrant)->status.race_part > 0;
        entrant->gain = has_raced ? POINTS[place] : 0;
        if (counts && entrant->is_own)
            cup->own.points += entrant->gain;
        else if (counts && entrant->kind == ENTRANT_AUTOPILOT)
            cup->own.autopilot_points[entrant->number] += entrant->gain;
    }
}

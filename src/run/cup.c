#include "run/cup.h"

#include "base/random.h"
#include "run/games.h"
#include "run/presence.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const micros_t LOBBY_WAITS = SECONDS(10);    /* after the first is ready */
static const micros_t FINISH_WAITS = SECONDS(20);   /* after the first has finished */
static const micros_t SILENT_AFTER = SECONDS(2);    /* a process that has stopped */
static const micros_t SAME_CUP_WITHIN = SECONDS(1); /* two that were announced together */
static const micros_t HEARTBEAT = MILLISECONDS(500), CHECK_HOLDERS_EVERY = MILLISECONDS(250);
static const micros_t LONGEST_ROUND = SECONDS(CUP_LONGEST_ROUND_TICKS / TICKS_PER_SECOND);

static const char OPEN[] = "open-";

bool cup_is_open_table(const char *table)
{
    return strncmp(table, OPEN, strlen(OPEN)) == 0;
}

static bool sit_at(struct cup *cup, const char *folder, struct error *error)
{
    if (!slots_open(&cup->slots, folder, cup->table, true))
        return error_set(error, "races cannot be held here just now");
    if (slots_claim(&cup->slots, CUP_SEATS)) {
        cup->seat = cup->slots.own;
        return true;
    }
    slots_close(&cup->slots, false);
    return error_set(error, "that room already has %d racers", CUP_SEATS);
}

static void name_table(char table[LIVE_TABLE_CAPACITY], const char *room)
{
    char *folded = name_fold(room);
    uint64_t hash = 0;
    for (const char *letter = folded; *letter; letter++) {
        struct random random = random_from(hash, (uint8_t)*letter);
        hash = random_next(&random);
    }
    snprintf(table, LIVE_TABLE_CAPACITY, "room-%016" PRIx64, hash);
    free(folded);
}

bool cup_join(struct cup *cup, const char *folder, const char *room, const char *name, micros_t now,
              struct error *error)
{
    static int joinings;
    bool is_seated = !folder;
    *cup = (struct cup){
        .own = {.visit = (now ^ (int64_t)getpid() << 40) + ++joinings, .wanted_kind = GAME_COUNT}};
    snprintf(cup->own.name, sizeof cup->own.name, "%s", name);
    if (folder && room[0]) {
        name_table(cup->table, room);
        is_seated = sit_at(cup, folder, error);
    }
    for (int i = 0; !is_seated && !room[0] && i <= PRESENCE_MOST_GUESTS / CUP_SEATS; i++) {
        snprintf(cup->table, sizeof cup->table, "%s%d", OPEN, i);
        is_seated = sit_at(cup, folder, error);
    }
    cup_publish(cup, now);
    return is_seated;
}

bool cup_watch(struct cup *cup, const char *folder, const char *table)
{
    *cup = (struct cup){.seat = -1, .own.wanted_kind = GAME_COUNT};
    snprintf(cup->table, sizeof cup->table, "%s", table);
    return slots_open(&cup->slots, folder, table, false);
}

void cup_leave(struct cup *cup)
{
    slots_close(&cup->slots, true);
    buffer_free(&cup->record);
}

void cup_publish(struct cup *cup, micros_t now)
{
    cup->own.written = now - now % HEARTBEAT;
    cup->record.length = 0;
    live_code_racer(&(struct codec){.out = &cup->record}, &cup->own);
    slots_write(&cup->slots, &cup->record);
}

const struct racer *cup_racer(const struct cup *cup, int seat)
{
    return seat == cup->seat ? &cup->own : cup->is_there[seat] ? &cup->others[seat] : NULL;
}

/* A record that is caught half written leaves the last one standing. */
static void read_others(struct cup *cup, micros_t now)
{
    bool checks = now - cup->holders_checked >= CHECK_HOLDERS_EVERY;
    cup->holders_checked = checks ? now : cup->holders_checked;
    slots_read(&cup->slots, CUP_SEATS);
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        struct buffer record;
        bool is_whole = seat != cup->seat && slots_record(&cup->slots, seat, &record);
        if (checks || is_whole != cup->is_held[seat])
            cup->is_held[seat] = seat != cup->seat && slots_is_held(&cup->slots, seat);
        cup->is_there[seat] &= cup->is_held[seat];
        if (!is_whole || !cup->is_held[seat])
            continue;
        struct codec codec = codec_reader(&record);
        live_code_racer(&codec, &cup->others[seat]);
        cup->is_there[seat] = !codec.is_broken;
    }
}

bool cup_is_same_round(const struct race_plan *a, const struct race_plan *b)
{
    return a->cup == b->cup && a->round == b->round;
}

static bool is_newer(const struct race_plan *plan, const struct race_plan *than)
{
    if (plan->cup != than->cup)
        return llabs(plan->cup - than->cup) < SAME_CUP_WITHIN ? plan->cup < than->cup
                                                              : plan->cup > than->cup;
    return plan->round != than->round ? plan->round > than->round : plan->start < than->start;
}

static void adopt(struct racer *own, struct race_plan plan)
{
    if (plan.cup != own->plan.cup) {
        own->points = 0;
        memset(own->autopilot_points, 0, sizeof own->autopilot_points);
    }
    own->plan = plan;
}

/* One who has not raced in this cup has the autopilots' points from those who have. */
static void learn_from(struct racer *own, const struct racer *other)
{
    if (is_newer(&other->plan, &own->plan))
        adopt(own, other->plan);
    if (other->wanted_at > own->wanted_at) {
        own->wanted_kind = other->wanted_kind;
        own->wanted_at = other->wanted_at;
    }
    if (other->plan.cup == own->plan.cup && own->entered.cup != own->plan.cup)
        for (int i = 0; i < LIVE_MOST_AUTOPILOTS; i++)
            own->autopilot_points[i] =
                max_int(own->autopilot_points[i], other->autopilot_points[i]);
}

enum cup_phase cup_phase(const struct cup *cup, micros_t now)
{
    const struct race_plan *plan = &cup->own.plan;
    if (plan->cup == 0 || plan->round == LIVE_CUP_ROUNDS)
        return now < plan->start ? CUP_SHOWING_RESULTS : CUP_IN_LOBBY;
    if (now >= plan->start)
        return CUP_RACING;
    return plan->round > 0 && now < plan->start - CUP_COUNTDOWN ? CUP_SHOWING_RESULTS
                                                                : CUP_COUNTING_DOWN;
}

bool cup_is_ready(const struct cup *cup, const struct racer *racer)
{
    return racer->ready_at > cup->own.plan.cup;
}

micros_t cup_lobby_closes(const struct cup *cup)
{
    micros_t closes = CLOCK_NEVER;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        if (racer && cup_is_ready(cup, racer))
            closes = clock_earlier(closes, racer->ready_at + LOBBY_WAITS);
    }
    return closes;
}

static bool is_racing(const struct cup *cup, const struct racer *racer)
{
    return racer && cup_is_same_round(&racer->entered, &cup->own.plan);
}

micros_t cup_round_closes(const struct cup *cup)
{
    micros_t length = LONGEST_ROUND;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        if (is_racing(cup, racer) && status_has_finished(&racer->scene.status))
            length = clock_earlier(
                length, SECONDS(racer->scene.status.race_ticks) / TICKS_PER_SECOND + FINISH_WAITS);
    }
    return cup->own.plan.start + length;
}

static bool is_absent(const struct cup *cup, const struct racer *racer, micros_t now)
{
    return racer->is_away || (racer != &cup->own && now - racer->written > SILENT_AFTER);
}

static bool is_cup_due(const struct cup *cup, micros_t now)
{
    bool are_all_ready = true;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        are_all_ready &= !racer || cup_is_ready(cup, racer) || is_absent(cup, racer, now);
    }
    micros_t closes = cup_lobby_closes(cup);
    return now >= closes || (closes < CLOCK_NEVER && are_all_ready);
}

/* It goes on for those who are away only while nobody has finished or is waiting for the next. */
static bool is_round_over(const struct cup *cup, micros_t now)
{
    bool is_wanted_over = false;
    bool is_driven = false;
    for (int seat = 0; seat < CUP_SEATS; seat++) {
        const struct racer *racer = cup_racer(cup, seat);
        if (racer && (!is_racing(cup, racer) || racer->has_given_up ||
                      status_has_finished(&racer->scene.status)))
            is_wanted_over = true;
        else if (racer)
            is_driven |= !is_absent(cup, racer, now);
    }
    return now >= cup_round_closes(cup) ||
           (is_wanted_over && !is_driven && now > cup->own.plan.start + SILENT_AFTER);
}

void cup_update(struct cup *cup, micros_t now)
{
    struct racer *own = &cup->own;
    read_others(cup, now);
    for (int seat = 0; seat < CUP_SEATS; seat++)
        if (cup->is_there[seat])
            learn_from(own, &cup->others[seat]);
    enum cup_phase phase = cup_phase(cup, now);
    if (cup->seat >= 0 && phase == CUP_IN_LOBBY && is_cup_due(cup, now)) {
        adopt(own,
              (struct race_plan){now + CUP_COUNTDOWN, own->wanted_kind, 0, now + CUP_COUNTDOWN});
    } else if (cup->seat >= 0 && phase == CUP_RACING && is_round_over(cup, now)) {
        bool is_last = ++own->plan.round == LIVE_CUP_ROUNDS;
        own->plan.start = now + CUP_CHEERING + CUP_RESULTS + (is_last ? 0 : CUP_COUNTDOWN);
    }
}

enum game_kind cup_game(const struct race_plan *plan)
{
    return (enum game_kind)(plan->kind < GAME_COUNT ? plan->kind
                                                    : GAME_COUNT - 1 - plan->round % GAME_COUNT);
}

/* Each game's grounds come in their order, from a place that the cup's start picks. */
const struct race_ground *cup_ground(const struct race_plan *plan)
{
    const struct game_type *type = games_type(cup_game(plan));
    struct random random = random_from((uint64_t)plan->cup, 0);
    int first = random_between(&random, 0, type->race_ground_count - 1);
    return &type->race_grounds[(first + plan->round) % type->race_ground_count];
}

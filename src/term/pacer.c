#include "term/pacer.h"

#include <math.h>
#include <string.h>

static const micros_t BACKLOG = MILLISECONDS(30);  /* that a new frame may wait behind */
static const micros_t NOISE = MILLISECONDS(3);     /* in an answer's time, on any link */
static const micros_t SURPRISE = MILLISECONDS(40); /* the link has changed */
static const micros_t QUERY_EVERY = MILLISECONDS(120);
static const micros_t SILENT_AFTER = SECONDS(2);
static const micros_t ASK_AGAIN_AFTER = SECONDS(2), ASK_AGAIN_WITH_LOSSES = MILLISECONDS(500);
static const micros_t RETIME_AT_MOST_EVERY = SECONDS(1);
static const double MEMORY = 0.93, MEMORY_AFTER_SURPRISE = 0.2;
static const double SUSPECT_SLOWING = 1.4; /* a longer round trip looks like a slower link */
static const double FIRST_PER_BYTE = 20;   /* 400 kbit/s, until the link has been measured */
enum { QUERY_EVERY_BYTES = 2500, FIRST_WEIGHT_BYTES = 50 };

void pacer_start(struct pacer *pacer, micros_t now)
{
    *pacer = (struct pacer){
        .started = now,
        .last_query = now,
        .ask_again_after = ASK_AGAIN_AFTER,
        .flights = {{now, 0, QUERY_AFTER_FRAME}, {now, 0, QUERY_BARE}},
        .count = 2,
        .bytes_squared = FIRST_WEIGHT_BYTES * FIRST_WEIGHT_BYTES,
        .time_by_bytes = FIRST_PER_BYTE * FIRST_WEIGHT_BYTES * FIRST_WEIGHT_BYTES,
    };
}

void pacer_expect_losses(struct pacer *pacer)
{
    pacer->ask_again_after = ASK_AGAIN_WITH_LOSSES;
}

static double per_byte(const struct pacer *pacer)
{
    return pacer->time_by_bytes / pacer->bytes_squared;
}

static bool is_silent(const struct pacer *pacer, micros_t now)
{
    return !pacer->has_answers && (pacer->ignores_status || now - pacer->started > SILENT_AFTER);
}

/* The first flight that has a query, or the count if none has. */
static int first_query(const struct pacer *pacer)
{
    int index = 0;
    while (index < pacer->count && pacer->flights[index].query == QUERY_NONE)
        index++;
    return index;
}

/* When flights `first` up to `end` will have left the link, if it is free from `free` on. */
static micros_t clear_time(const struct pacer *pacer, micros_t free, int first, int end)
{
    for (int i = first; i < end; i++)
        free = clock_later(free, pacer->flights[i].sent) +
               (micros_t)(pacer->flights[i].bytes * per_byte(pacer));
    return free;
}

static micros_t expected_answer(const struct pacer *pacer, int index)
{
    return clear_time(pacer, pacer->last_answer - pacer->round_trip, 0, index + 1) +
           pacer->round_trip;
}

micros_t pacer_seen_time(const struct pacer *pacer, micros_t now)
{
    if (!pacer->has_answers)
        return now;
    micros_t seen = now - pacer->round_trip;
    micros_t free = pacer->last_answer - pacer->round_trip;
    for (int i = 0; i < pacer->count; i++) {
        free = clear_time(pacer, free, i, i + 1);
        if (pacer->flights[i].query != QUERY_NONE || free > seen)
            return clock_earlier(seen, pacer->flights[i].sent - 1);
    }
    return seen;
}

micros_t pacer_overdue(const struct pacer *pacer, micros_t now)
{
    int index = first_query(pacer);
    if (!pacer->has_answers || index == pacer->count)
        return 0;
    return clock_later(now - expected_answer(pacer, index), 0);
}

bool pacer_is_waiting(const struct pacer *pacer, micros_t now)
{
    return !is_silent(pacer, now) && first_query(pacer) < pacer->count;
}

micros_t pacer_next_frame(const struct pacer *pacer, micros_t now)
{
    if (is_silent(pacer, now))
        return now;
    micros_t ask_again = pacer->has_answers ? clock_later(pacer->last_query, pacer->last_answer) +
                                                  pacer->ask_again_after
                                            : pacer->started + SILENT_AFTER + 1;
    if (pacer->count >= PACER_MOST_IN_FLIGHT - 1 ||
        (pacer->must_retime && pacer_is_waiting(pacer, now)))
        return clock_later(ask_again, now + 1);
    int index = first_query(pacer);
    micros_t free = pacer->last_answer - pacer->round_trip;
    micros_t overdue = pacer_overdue(pacer, now);
    if (overdue > BACKLOG + SURPRISE)
        return clock_later(ask_again, now + 1);
    if (overdue > 0)
        free = clear_time(pacer, now - pacer->round_trip, index + 1, pacer->count);
    else
        free = clear_time(pacer, free, 0, pacer->count);
    return clock_later(free - BACKLOG, now);
}

static void add_flight(struct pacer *pacer, struct flight flight)
{
    if (pacer->count < PACER_MOST_IN_FLIGHT)
        pacer->flights[pacer->count++] = flight;
    pacer->unasked_bytes = flight.query == QUERY_NONE ? pacer->unasked_bytes + flight.bytes : 0;
    pacer->last_query = flight.query == QUERY_NONE ? pacer->last_query : flight.sent;
}

bool pacer_takes_bare_query(struct pacer *pacer, micros_t now)
{
    bool is_lost =
        pacer->has_answers && pacer_is_waiting(pacer, now) &&
        now >= clock_later(pacer->last_query, pacer->last_answer) + pacer->ask_again_after;
    if (!is_lost && (!pacer->must_retime || first_query(pacer) < pacer->count))
        return false;
    /* Behind frames it only drains the link, and another must follow. */
    pacer->must_retime = pacer->count > 0 && pacer->has_bare_answers;
    add_flight(pacer, (struct flight){now, 0, QUERY_BARE});
    return true;
}

bool pacer_takes_frame(struct pacer *pacer, micros_t now, int bytes)
{
    if (is_silent(pacer, now))
        return false;
    int unasked_bytes = pacer->unasked_bytes + bytes;
    bool asks = now - pacer->last_query >= QUERY_EVERY || unasked_bytes >= QUERY_EVERY_BYTES ||
                unasked_bytes * per_byte(pacer) >= (double)BACKLOG / 2;
    add_flight(pacer, (struct flight){now, bytes, asks ? QUERY_AFTER_FRAME : QUERY_NONE});
    return asks;
}

/* The link was busy without a break since one of these flights left, or since the last answer.
 * Whichever it was gives the least time per byte, as the others would count idle time too. */
static void learn_speed(struct pacer *pacer, micros_t now, int index)
{
    double best_time = 0;
    double best_bytes = 0;
    for (int i = index, bytes = 0; i >= 0; i--) {
        bytes += pacer->flights[i].bytes;
        micros_t start = pacer->flights[i].sent + pacer->round_trip + NOISE;
        double time =
            (double)clock_later(now - (i == 0 ? clock_later(start, pacer->last_answer) : start), 0);
        if (best_bytes == 0 || time * best_bytes < best_time * bytes) {
            best_time = time;
            best_bytes = bytes;
        }
    }
    double memory = fabs(best_time - best_bytes * per_byte(pacer)) > (double)SURPRISE
                        ? MEMORY_AFTER_SURPRISE
                        : MEMORY;
    pacer->time_by_bytes = pacer->time_by_bytes * memory + best_time * best_bytes;
    pacer->bytes_squared = pacer->bytes_squared * memory + best_bytes * best_bytes + 1;
}

/* Only a link that holds frames back is worth the pause that timing it again takes. */
static void consider_retiming(struct pacer *pacer, micros_t now, int frame_bytes)
{
    if (pacer->per_byte_when_timed == 0 || per_byte(pacer) < pacer->per_byte_when_timed)
        pacer->per_byte_when_timed = per_byte(pacer) + 1e-9;
    if (pacer->has_bare_answers && per_byte(pacer) > SUSPECT_SLOWING * pacer->per_byte_when_timed &&
        per_byte(pacer) * frame_bytes > (double)BACKLOG &&
        now - pacer->timed_at > RETIME_AT_MOST_EVERY)
        pacer->must_retime = true;
}

/* Several bare queries are in flight only after a long silence. If the earlier ones were lost, this
 * answer is the last one's; if they were only late, the others are right behind it. */
static int find_answered(const struct pacer *pacer, enum query query)
{
    int found = -1;
    for (int i = 0; i < pacer->count && (found < 0 || query == QUERY_BARE); i++)
        found = pacer->flights[i].query == query ? i : found;
    return found;
}

void pacer_answered(struct pacer *pacer, micros_t now, enum query query)
{
    int index = find_answered(pacer, query);
    pacer->ignores_status |= query == QUERY_BARE && !pacer->has_answers;
    if (index < 0 || pacer->ignores_status)
        return;
    struct flight flight = pacer->flights[index];

    if (query == QUERY_BARE || !pacer->has_answers) {
        pacer->round_trip = now - flight.sent;
        pacer->timed_at = now;
        pacer->per_byte_when_timed = 0;
    } else {
        pacer->round_trip = clock_earlier(pacer->round_trip, now - flight.sent);
        learn_speed(pacer, now, index);
        consider_retiming(pacer, now, flight.bytes);
    }
    pacer->has_bare_answers |= query == QUERY_BARE;
    pacer->has_answers = true;
    pacer->last_answer = now;
    pacer->count -= index + 1;
    memmove(pacer->flights, pacer->flights + index + 1, (size_t)pacer->count * sizeof flight);
}

#include "support/link.h"

#include "base/maths.h"
#include "game/buttons.h"

#include <stdlib.h>

enum { QUERY_BYTES = 4, STEPS_PER_TICK = 16 };

static micros_t transmit(struct link *link, int bytes, enum query query)
{
    link->free_at = clock_later(link->free_at, link->now) +
                    (link->kbit ? (micros_t)bytes * 8000 / link->kbit : 0);
    link->bytes += bytes;
    if (query != QUERY_NONE && query != link->ignored && !link->loses_answers) {
        micros_t jitter = random_between(&link->random, 0, link->jitter_ms * 1000);
        link->last_answer = clock_later(link->last_answer,
                                        link->free_at + MILLISECONDS(link->round_trip_ms) + jitter);
        link->answers[link->answers_sent % LINK_MOST_ANSWERS].at = link->last_answer;
        link->answers[link->answers_sent++ % LINK_MOST_ANSWERS].query = query;
    }
    return link->free_at + MILLISECONDS(link->round_trip_ms) / 2 - link->now;
}

void link_tick(struct link *link, int (*draw)(void *context), void *context)
{
    if (link->now == 0) {
        pacer_start(&link->pacer, link->now = SECONDS(100));
        transmit(link, QUERY_BYTES, QUERY_AFTER_FRAME);
        transmit(link, QUERY_BYTES, QUERY_BARE);
    }
    link->ticks++;
    bool is_changed = true;
    for (int step = 0; step < STEPS_PER_TICK;
         step++, link->now += SECONDS(1) / TICKS_PER_SECOND / STEPS_PER_TICK) {
        while (link->answers_seen < link->answers_sent &&
               link->answers[link->answers_seen % LINK_MOST_ANSWERS].at <= link->now)
            pacer_answered(&link->pacer, link->now,
                           link->answers[link->answers_seen++ % LINK_MOST_ANSWERS].query);
        if (is_changed && pacer_takes_bare_query(&link->pacer, link->now))
            transmit(link, QUERY_BYTES, QUERY_BARE);
        if (!is_changed || pacer_next_frame(&link->pacer, link->now) > link->now)
            continue;
        is_changed = false;
        int bytes = draw(context);
        bool asks = bytes > 0 && pacer_takes_frame(&link->pacer, link->now, bytes);
        if (bytes > 0)
            link->lags[link->frames++ % LINK_MOST_FRAMES] =
                transmit(link, bytes + asks * QUERY_BYTES, asks ? QUERY_AFTER_FRAME : QUERY_NONE);
    }
}

static int shortest_first(const void *a, const void *b)
{
    return sign_int((int)(*(const micros_t *)a - *(const micros_t *)b));
}

struct link_figures link_take_figures(struct link *link)
{
    int count = clamp_int(link->frames, 1, LINK_MOST_FRAMES);
    double seconds = (double)link->ticks / TICKS_PER_SECOND;
    qsort(link->lags, (size_t)count, sizeof link->lags[0], shortest_first);
    struct link_figures figures = {link->frames / seconds, (double)link->bytes * 8 / 1000 / seconds,
                                   (int)(link->lags[count * 95 / 100] / 1000),
                                   (int)(link->lags[count - 1] / 1000)};
    link->frames = link->ticks = 0;
    link->bytes = 0;
    return figures;
}

#include "support/desk.h"

#include "base/memory.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_PER_TICK = 6, PICTURE_BYTES = 250, TAP_MS = 80 };

static void add(struct desk_queue *queue, micros_t at, struct event event)
{
    MUST(queue->count < DESK_MOST_WAITING);
    int index = queue->count++;
    for (; index > 0 && queue->items[index - 1].at > at; index--)
        queue->items[index] = queue->items[index - 1];
    queue->items[index] = (struct desk_item){at, event};
}

static bool take(struct desk_queue *queue, micros_t now, struct event *event)
{
    if (queue->count == 0 || queue->items[0].at > now)
        return false;
    *event = queue->items[0].event;
    memmove(queue->items, queue->items + 1, (size_t)--queue->count * sizeof *queue->items);
    return true;
}

static micros_t one_way(struct desk *desk)
{
    return MILLISECONDS(desk->setup.round_trip_ms) / 2 +
           random_between(&desk->random, 0, desk->setup.jitter_ms * 500);
}

static void send_up(struct desk *desk, enum event_kind kind, uint32_t key)
{
    struct desk_queue *queue = &desk->upstream;
    micros_t last = queue->count > 0 ? queue->items[queue->count - 1].at : 0;
    add(queue, clock_later(desk->now + one_way(desk), last),
        (struct event){.kind = kind, .key = key});
}

/* Only the newest key repeats. */
static void type(struct desk *desk)
{
    bool has_releases = desk->setup.has_releases;
    for (struct event event; take(&desk->typing, desk->now, &event);) {
        if (event.kind == EVENT_PRESS) {
            desk->repeating_key = desk->setup.delay_ms < 0 ? 0 : event.key;
            desk->next_repeat = desk->now + MILLISECONDS(desk->setup.delay_ms);
        } else if (event.key == desk->repeating_key) {
            desk->repeating_key = 0;
        }
        if (has_releases || event.kind == EVENT_PRESS)
            send_up(desk, has_releases ? event.kind : EVENT_KEY, event.key);
    }
    if (desk->repeating_key && desk->now >= desk->next_repeat) {
        send_up(desk, has_releases ? EVENT_REPEAT : EVENT_KEY, desk->repeating_key);
        desk->next_repeat += MILLISECONDS(desk->setup.period_ms);
    }
}

static void show_arrivals(struct desk *desk)
{
    for (; desk->pictures_seen < desk->pictures_sent; desk->pictures_seen++) {
        const struct desk_picture *picture = &desk->pictures[desk->pictures_seen % DESK_PICTURES];
        if (picture->arrives > desk->now)
            return;
        desk->seen = &picture->scene;
        if (picture->is_asked_about)
            send_up(desk, EVENT_STATUS, 0);
    }
}

static void send_picture(struct desk *desk)
{
    struct rewind *rewind = &desk->studio->shown->rewind;
    const struct scene *scene = rewind_scene(rewind);
    struct desk_picture *picture = &desk->pictures[desk->pictures_sent++ % DESK_PICTURES];
    rewind_note_picture(rewind, desk->now);
    picture->arrives = desk->now + one_way(desk);
    picture->is_asked_about = pacer_takes_frame(&desk->pacer, desk->now, PICTURE_BYTES);
    memcpy(&picture->scene, scene,
           offsetof(struct scene, sprites) + (size_t)scene->sprite_count * sizeof *scene->sprites);
}

static void serve(struct desk *desk)
{
    struct session *session = desk->studio->session;
    session->now = desk->now;
    for (struct event event; take(&desk->upstream, desk->now, &event);) {
        session_look_back(session, pacer_seen_time(&desk->pacer, desk->now));
        if (event.kind == EVENT_STATUS || event.kind == EVENT_ATTRIBUTES)
            pacer_answered(&desk->pacer, desk->now,
                           event.kind == EVENT_STATUS ? QUERY_AFTER_FRAME : QUERY_BARE);
        else
            session_take_key(session, event, true);
    }
    if (desk->now < desk->next_tick)
        return;
    desk->next_tick += DESK_TICK;
    session_look_back(session, pacer_seen_time(&desk->pacer, desk->now));
    if (studio_tick_period(desk->studio))
        studio_tick(desk->studio);
    send_picture(desk);
}

void desk_wait(struct desk *desk, int ticks)
{
    for (; ticks > 0; ticks--) {
        micros_t start = desk->now;
        for (int step = 1; step <= STEPS_PER_TICK; step++) {
            desk->now = start + DESK_TICK * step / STEPS_PER_TICK;
            type(desk);
            serve(desk);
            show_arrivals(desk);
        }
    }
}

struct desk *desk_open(struct studio *studio, struct desk_setup setup)
{
    struct desk *desk = memory_zeroed(1, sizeof *desk);
    setup.delay_ms = setup.delay_ms ? setup.delay_ms : DESK_DELAY_MS;
    setup.period_ms = setup.period_ms ? setup.period_ms : DESK_PERIOD_MS;
    desk->setup = setup;
    desk->studio = studio;
    desk->random = random_from(studio->run->header.seed, 0);
    desk->now = SECONDS(100);
    desk->next_tick = desk->now + DESK_TICK / 2;
    session_settle(studio->session);
    pacer_start(&desk->pacer, desk->now);
    desk->now += one_way(desk);
    send_up(desk, EVENT_STATUS, 0);
    send_up(desk, EVENT_ATTRIBUTES, 0);
    if (setup.has_releases) /* of the key that started the program */
        send_up(desk, EVENT_RELEASE, SPECIAL_ENTER);
    desk->now = SECONDS(100);
    desk_wait(desk, TICKS_PER_SECOND);
    return desk;
}

struct desk *desk_play(struct stage *stage, struct game_setup game, struct desk_setup setup)
{
    struct studio *studio = studio_open(80, 24, NULL);
    studio_play(studio, (struct run_request){.game = stage ? stage->game : GAME_HILLS,
                                             .purpose = RUN_UNKEPT,
                                             .seed = &game.seed,
                                             .stage = stage});
    game.lives = min_int(studio->run->leg.setup.lives, 1);
    studio_start_leg_again(studio->run, game);
    return desk_open(studio, setup);
}

void desk_close(struct desk *desk)
{
    studio_close(desk->studio);
    free(desk);
}

void desk_schedule(struct desk *desk, micros_t at, uint32_t key, bool is_down)
{
    add(&desk->typing, at,
        (struct event){.kind = is_down ? EVENT_PRESS : EVENT_RELEASE, .key = key});
}

void desk_press(struct desk *desk, uint32_t key)
{
    desk_schedule(desk, desk->now, key, true);
}

void desk_release(struct desk *desk, uint32_t key)
{
    desk_schedule(desk, desk->now, key, false);
}

void desk_tap(struct desk *desk, uint32_t key)
{
    desk_press(desk, key);
    desk_schedule(desk, desk->now + MILLISECONDS(TAP_MS), key, false);
}

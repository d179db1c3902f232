/* A keyboard and a screen at the far end of a modelled link, from the real page of play, controls
 * and pacer. Its time is its own, so it is quick and the same on every run. */
#ifndef TUMBLEDOWN_SUPPORT_DESK_H
#define TUMBLEDOWN_SUPPORT_DESK_H

#include "base/random.h"
#include "support/studio.h"

#define DESK_TICK (SECONDS(1) / TICKS_PER_SECOND)
enum { DESK_MOST_WAITING = 128, DESK_PICTURES = 32, DESK_DELAY_MS = 500, DESK_PERIOD_MS = 33 };

struct desk_setup {
    bool has_releases;
    int round_trip_ms, jitter_ms;
    int delay_ms, period_ms; /* of the keyboard's repeats: the usual if 0, and none if negative */
};

/* Of keys yet to be typed, or of keys and answers on their way. */
struct desk_queue {
    struct desk_item {
        micros_t at;
        struct event event;
    } items[DESK_MOST_WAITING];
    int count;
};

struct desk {
    struct desk_setup setup;
    struct studio *studio;
    struct pacer pacer;
    struct random random;
    micros_t now, next_tick, next_repeat;
    uint32_t repeating_key;
    struct desk_queue typing, upstream;
    struct desk_picture {
        micros_t arrives;
        bool is_asked_about;
        struct scene scene;
    } pictures[DESK_PICTURES];
    int pictures_sent, pictures_seen;
    const struct scene *seen; /* on screen now */
};

/* It takes over a studio whose top page is that of play, and has measured the link. */
struct desk *desk_open(struct studio *studio, struct desk_setup setup);
/* With one life. It takes over the stage, which is NULL for endless hills. */
struct desk *desk_play(struct stage *stage, struct game_setup game, struct desk_setup setup);
void desk_close(struct desk *desk);

void desk_schedule(struct desk *desk, micros_t at, uint32_t key, bool is_down);
void desk_wait(struct desk *desk, int ticks);
/* These take no time. A tap lasts 80 ms. */
void desk_press(struct desk *desk, uint32_t key);
void desk_release(struct desk *desk, uint32_t key);
void desk_tap(struct desk *desk, uint32_t key);

#endif

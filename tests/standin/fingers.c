#include "standin/fingers.h"

enum {
    SCATTER_MS = 40,
    TAP_MS = 70,
    ROLL_MS = 35,
    JUST_NOW_MS = 400,
    SAME_FINGER_MS = 120,
    ACROSS = BUTTON_LEFT | BUTTON_RIGHT
};

static const uint32_t keys[] = {[BUTTON_LEFT] = SPECIAL_LEFT,
                                [BUTTON_RIGHT] = SPECIAL_RIGHT,
                                [BUTTON_UP] = SPECIAL_UP,
                                [BUTTON_DOWN] = SPECIAL_DOWN};
static const buttons_t opposites[] = {[BUTTON_LEFT] = BUTTON_RIGHT,
                                      [BUTTON_RIGHT] = BUTTON_LEFT,
                                      [BUTTON_UP] = BUTTON_DOWN,
                                      [BUTTON_DOWN] = BUTTON_UP};

struct fingers fingers_on(struct desk *desk, uint64_t seed)
{
    struct fingers fingers = {.desk = desk, .random = random_from(seed, 1)};
    fingers.reaction_ticks = random_between(&fingers.random, 12, 15);
    return fingers;
}

/* The sum of three even draws within ±σ is near enough normal, with that deviation. */
static micros_t moment(struct fingers *fingers)
{
    micros_t at = fingers->desk->now + fingers->reaction_ticks * DESK_TICK;
    for (int i = 0; i < 3; i++)
        at += random_between(&fingers->random, -SCATTER_MS * 1000, SCATTER_MS * 1000);
    return clock_later(at, fingers->busy_until);
}

static void tap_at(struct fingers *fingers, micros_t at, uint32_t key, int milliseconds)
{
    desk_schedule(fingers->desk, at, key, true);
    desk_schedule(fingers->desk, at + MILLISECONDS(milliseconds), key, false);
    fingers->busy_until = at + MILLISECONDS(ROLL_MS);
}

void fingers_tap(struct fingers *fingers, uint32_t key, int milliseconds)
{
    micros_t at = moment(fingers);
    tap_at(fingers, at, key, milliseconds);
    fingers->busy_until = at + MILLISECONDS(milliseconds + 10);
}

static bool is_repeating(const struct fingers *fingers, micros_t at)
{
    const struct desk_setup *setup = &fingers->desk->setup;
    return fingers->after == AFTER_NO_JUMP &&
           at > fingers->down_since + MILLISECONDS(setup->delay_ms + 3 * setup->period_ms);
}

/* In a plain terminal, letting go stops only a run whose repeats have begun. Returns when the next
 * key can follow. */
static micros_t stop_guessed(struct fingers *fingers, micros_t at, buttons_t next,
                             bool is_on_ladder)
{
    buttons_t way = fingers->way;
    bool is_going = way & ACROSS ? fingers->after != AFTER_TAPPED_JUMP
                                 : way && (is_on_ladder ||
                                           at < fingers->down_since + MILLISECONDS(JUST_NOW_MS));
    bool is_in_the_way = !next || next == opposites[way] || (way & ACROSS && next == BUTTON_DOWN);
    if (!is_going || !is_in_the_way || is_repeating(fingers, at))
        return at;
    buttons_t stop = way & ACROSS && next != BUTTON_DOWN ? BUTTON_DOWN : opposites[way];
    tap_at(fingers, at, keys[stop], TAP_MS);
    return next ? at + MILLISECONDS(stop == next ? SAME_FINGER_MS : ROLL_MS) : at;
}

void fingers_move(struct fingers *fingers, buttons_t buttons, bool is_on_ladder)
{
    struct desk *desk = fingers->desk;
    bool is_plain = !desk->setup.has_releases;
    bool jumps = buttons & BUTTON_JUMP;
    buttons_t way = (buttons_t)(buttons & ~BUTTON_JUMP);
    bool is_new = way != fingers->way || (way && fingers->after != AFTER_NO_JUMP);
    if (!is_new && !jumps)
        return;
    micros_t at = moment(fingers);
    if (is_plain && jumps && !way) { /* the key for that stops a run too */
        if (fingers->way)
            desk_schedule(desk, at, keys[fingers->way], false);
        fingers->way = 0;
        tap_at(fingers, at, 'x', TAP_MS);
        return;
    }
    if (is_new) {
        bool lets_go_early = is_plain && !way && is_repeating(fingers, at);
        if (fingers->way)
            desk_schedule(desk, at - (lets_go_early ? MILLISECONDS(50) : 0), keys[fingers->way],
                          false);
        at = is_plain ? stop_guessed(fingers, at, way, is_on_ladder) : at;
        if (way)
            desk_schedule(desk, at, keys[way], true);
        fingers->way = way;
        fingers->down_since = at;
        fingers->after = AFTER_NO_JUMP;
        fingers->busy_until = clock_later(fingers->busy_until, at + MILLISECONDS(ROLL_MS));
    }
    if (!jumps)
        return;
    tap_at(fingers, is_new ? at + MILLISECONDS(10) : at, ' ', TAP_MS);
    if (is_plain && way)
        fingers->after = is_repeating(fingers, at) ? AFTER_RUNNING_JUMP : AFTER_TAPPED_JUMP;
}

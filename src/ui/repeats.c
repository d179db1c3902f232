#include "ui/repeats.h"

#include <stdlib.h>

static const micros_t SHORTEST_DELAY = MILLISECONDS(150), LONGEST_DELAY = MILLISECONDS(1100);
static const micros_t GUESSED_DELAY = MILLISECONDS(660), DELAY_MARGIN = MILLISECONDS(60);
static const micros_t QUICK_PERIOD = MILLISECONDS(100); /* no finger taps faster */
static const micros_t SLOWEST_PERIOD = MILLISECONDS(200), EVEN_WITHIN = MILLISECONDS(15);
static const micros_t PERIOD_MARGIN = MILLISECONDS(35);
static const micros_t FIRST_WAIT = MILLISECONDS(125); /* with a tick, a stop within 150 ms */
static const micros_t DOUBLE_TAP = MILLISECONDS(300);
enum {
    QUICK_GAPS_TO_BE_SURE = 2,
    SLOW_GAPS_TO_BE_SURE = 3,
    GAPS_TO_KNOW_PERIOD = 20,
    FORGET_ONE_IN = 128
};

static micros_t period_of(const struct repeats *repeats)
{
    return clock_later(repeats->setting.period, repeats->period);
}

/* After a repeat, for the next. */
static micros_t longest_wait(const struct repeats *repeats)
{
    micros_t wait = period_of(repeats) + PERIOD_MARGIN;
    return repeats->timed_gaps < GAPS_TO_KNOW_PERIOD ? clock_later(wait, FIRST_WAIT) : wait;
}

static bool is_delay(micros_t silence, micros_t gap)
{
    return silence >= SHORTEST_DELAY && silence <= LONGEST_DELAY && silence - gap > gap / 4;
}

static void count_alike(struct repeats *repeats, micros_t gap)
{
    bool is_alike = gap <= QUICK_PERIOD
                        ? repeats->last_gap <= QUICK_PERIOD
                        : gap <= SLOWEST_PERIOD && llabs(gap - repeats->last_gap) <= EVEN_WITHIN;
    if (!is_alike) /* a gap among repeats is the network's or a new press, and not the keyboard's
                      delay */
        repeats->silence = repeats->is_running || repeats->was_running ? 0 : repeats->last_gap;
    repeats->alike_gaps = is_alike ? repeats->alike_gaps + 1 : 1;
    repeats->last_gap = gap;
}

static bool is_repeat(const struct repeats *repeats, micros_t gap, bool may_learn_slow)
{
    bool follows_delay = is_delay(repeats->silence, gap);
    if (repeats->is_running && gap <= clock_later(longest_wait(repeats), FIRST_WAIT))
        return true;
    if (gap <= QUICK_PERIOD)
        return follows_delay || repeats->was_running ||
               repeats->alike_gaps >= QUICK_GAPS_TO_BE_SURE;
    if (repeats->setting.period > QUICK_PERIOD)
        return gap <= longest_wait(repeats);
    if (!follows_delay || repeats->is_quick || repeats->setting.period)
        return false;
    if (period_of(repeats) > 0 && gap <= longest_wait(repeats))
        return true;
    return repeats->timed_gaps == 0 && may_learn_slow && gap <= SLOWEST_PERIOD &&
           repeats->alike_gaps >= SLOW_GAPS_TO_BE_SURE;
}

static void learn(struct repeats *repeats, micros_t gap)
{
    bool is_sure =
        repeats->alike_gaps == (gap <= QUICK_PERIOD ? QUICK_GAPS_TO_BE_SURE : SLOW_GAPS_TO_BE_SURE);
    if (is_sure && is_delay(repeats->silence, gap)) {
        repeats->delay =
            clock_later(repeats->silence, repeats->is_recalled ? 0 : repeats->delay - DELAY_MARGIN);
        repeats->is_recalled = false;
        repeats->period = gap <= QUICK_PERIOD && !repeats->is_quick ? 0 : repeats->period;
        repeats->is_quick |= gap <= QUICK_PERIOD;
    }
    repeats->period = clock_later(repeats->period - repeats->period / FORGET_ONE_IN,
                                  clock_earlier(gap, SLOWEST_PERIOD));
    repeats->timed_gaps += repeats->timed_gaps < GAPS_TO_KNOW_PERIOD;
}

void repeats_recall(struct repeats *repeats, micros_t delay, micros_t period)
{
    if (repeats->delay || delay < SHORTEST_DELAY || delay > LONGEST_DELAY)
        return;
    repeats->delay = delay;
    repeats->period = period > QUICK_PERIOD && period <= SLOWEST_PERIOD ? period : 0;
    repeats->is_recalled = true;
}

bool repeats_see(struct repeats *repeats, uint32_t key, micros_t now, bool may_learn_slow)
{
    micros_t gap = key == repeats->key ? now - repeats->last_seen : CLOCK_NEVER;
    repeats->key = key;
    repeats->last_seen = now;
    if (repeats->setting.is_off) {
        repeats->is_running = gap <= DOUBLE_TAP && may_learn_slow;
        return false;
    }
    count_alike(repeats, gap);
    bool is_running = is_repeat(repeats, gap, may_learn_slow);
    repeats->was_running = repeats->is_running && gap < CLOCK_NEVER;
    repeats->is_running = is_running;
    if (is_running)
        learn(repeats, gap);
    return is_running;
}

bool repeats_are_arriving(const struct repeats *repeats, micros_t now)
{
    return repeats->is_running && now < repeats->last_seen + longest_wait(repeats);
}

bool repeats_may_come(const struct repeats *repeats, micros_t now)
{
    micros_t delay = repeats->setting.delay ? repeats->setting.delay
                     : repeats->delay       ? repeats->delay
                                            : GUESSED_DELAY;
    if (repeats->setting.is_off)
        return true;
    bool is_first_repeat = (repeats->setting.delay || repeats->delay) &&
                           llabs(repeats->last_gap - delay) < EVEN_WITHIN;
    micros_t wait =
        repeats->is_running || is_first_repeat ? longest_wait(repeats) : delay + DELAY_MARGIN;
    return now < repeats->last_seen + wait;
}

#include "ui/repeats.h"

static const micros_t SHORTEST_DELAY = MILLISECONDS(150), LONGEST_DELAY = MILLISECONDS(1100);
static const micros_t GUESSED_DELAY = MILLISECONDS(660), DELAY_MARGIN = MILLISECONDS(60);
static const micros_t LONGEST_WAIT = MILLISECONDS(125); /* with a tick, a stop within 150 ms */
static const micros_t PERIOD_MARGIN = MILLISECONDS(60);
enum { GAPS_TO_BE_SURE = 2, GAPS_TO_KNOW_PERIOD = 20, FORGET_ONE_IN = 256 };

void repeats_see(struct repeats *repeats, uint32_t key, micros_t now)
{
    micros_t gap = key == repeats->key ? now - repeats->last_seen : CLOCK_NEVER;
    bool was_running = repeats->quick_gaps >= GAPS_TO_BE_SURE;
    repeats->key = key;
    repeats->last_seen = now;
    if (gap >= SHORTEST_DELAY) {
        /* A gap after running repeats is the network's or a new press, not the keyboard's delay. */
        repeats->gap_before_run = was_running ? 0 : gap;
        repeats->quick_gaps = 0;
        return;
    }
    repeats->longest_period =
        clock_later(repeats->longest_period - repeats->longest_period / FORGET_ONE_IN, gap);
    if (++repeats->quick_gaps == GAPS_TO_BE_SURE && repeats->gap_before_run > 0 &&
        repeats->gap_before_run <= LONGEST_DELAY)
        repeats->delay = clock_later(repeats->gap_before_run, repeats->delay - DELAY_MARGIN);
}

bool repeats_are_running(const struct repeats *repeats)
{
    bool is_first_repeat = repeats->delay > 0 &&
                           repeats->gap_before_run > repeats->delay - DELAY_MARGIN / 2 &&
                           repeats->gap_before_run < repeats->delay + DELAY_MARGIN / 2;
    return repeats->quick_gaps > 0 || is_first_repeat;
}

micros_t repeats_held_until(const struct repeats *repeats)
{
    if (!repeats_are_running(repeats))
        return repeats->last_seen + (repeats->delay ? repeats->delay : GUESSED_DELAY) +
               DELAY_MARGIN;
    micros_t wait = repeats->quick_gaps < GAPS_TO_KNOW_PERIOD
                        ? LONGEST_WAIT
                        : repeats->longest_period * 3 / 2 + PERIOD_MARGIN;
    return repeats->last_seen + clock_earlier(wait, LONGEST_WAIT);
}

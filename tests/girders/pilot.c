#include "support/check.h"
#include "support/yard.h"

SUITE(girders_pilot);

Test(girders_pilot, clears_the_first_stage_on_nine_seeds_in_ten)
{
    assert_within(yard_count_wins(0, 40, 0), 36, 40);
}

/* Wins on the first ten seeds. `make bench` has the rates over a hundred. */
static const int pinned_wins[] = {10, 10, 10, 10, 10, 10, 10, 9, 9, 10, 10, 9};

static int win_half(int first)
{
    int total = 0;
    for (int i = first; i < first + COUNT_OF(pinned_wins) / 2; i++) {
        int count = yard_count_wins(i, 10, YARD_DISTANT_TICKS);
        cr_expect(count > 0 && count == pinned_wins[i], "stage %d is won on %d seeds of 10", i + 1,
                  count);
        total += count;
    }
    return total;
}

Test(girders_pilot, wins_every_stage_from_afar_but_fewer_as_the_campaign_goes_on)
{
    cr_assert(win_half(0) > win_half(COUNT_OF(pinned_wins) / 2));
}

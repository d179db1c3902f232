#include "support/check.h"
#include "support/yard.h"

SUITE(girders_pilot);

Test(girders_pilot, clears_the_first_stage_on_nine_seeds_in_ten)
{
    assert_within(yard_count_wins(0, 40, 0), 36, 40);
}

/* On the first ten seeds. `make bench` has the rates over a hundred. */
Test(girders_pilot, wins_every_stage_from_afar_at_least_this_often)
{
    static const int least_wins[] = {10, 10, 10, 10, 10, 10, 10, 9, 9, 10, 10, 9};
    for (int i = 0; i < COUNT_OF(least_wins); i++) {
        int count = yard_count_wins(i, 10, YARD_DISTANT_TICKS);
        cr_expect(count >= least_wins[i], "stage %d is won on %d seeds of 10", i + 1, count);
    }
}

#include "standin/standin.h"
#include "support/check.h"

SUITE(standin);

Test(standin, gets_through_barrels_and_lifts_by_a_plain_keyboard_at_200_ms)
{
    const struct desk_setup far = {.round_trip_ms = 200, .jitter_ms = 10};
    assert_within(standin_girders(0, 1, 4, far).wins, 3, 4);
    assert_within(standin_girders(3, 1, 4, far).wins, 2, 4);
    assert_within(standin_hills(true, 1, 3, far).mean, 300, 2000);
}

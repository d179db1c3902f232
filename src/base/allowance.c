#include "base/allowance.h"

#include "base/maths.h"

#include <unistd.h>

static const micros_t BURST = MILLISECONDS(200), SHORT_BELOW = MILLISECONDS(50);
static const micros_t COUNT_EVERY = MILLISECONDS(50), COUNT_WHEN_SHORT_EVERY = MILLISECONDS(4);
static const micros_t LONGEST_SLEEP = MILLISECONDS(200);

struct allowance allowance_start(int percent, micros_t now)
{
    return (struct allowance){percent, BURST, now, clock_cpu()};
}

bool allowance_spend(struct allowance *allowance, micros_t now)
{
    micros_t passed = now - allowance->counted_at;
    if (passed < (allowance->credit < BURST / 2 ? COUNT_WHEN_SHORT_EVERY : COUNT_EVERY))
        return false;
    micros_t used = clock_cpu();
    allowance->credit = clock_earlier(
        allowance->credit + passed * allowance->percent / 100 - (used - allowance->used), BURST);
    allowance->counted_at = now;
    allowance->used = used;
    if (allowance->credit >= 0)
        return false;
    usleep((useconds_t)clock_earlier(-allowance->credit * 100 / allowance->percent, LONGEST_SLEEP));
    return true;
}

double allowance_shortage(const struct allowance *allowance)
{
    return clamp_real(1 - (double)allowance->credit / (double)SHORT_BELOW, 0, 1);
}

#include "base/memory.h"
#include "bench/bench.h"
#include "standin/standin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 5001, STAGES = 12 };

static const struct desk_setup desks[] = {
    {.has_releases = true},
    {.has_releases = false},
    {.has_releases = true, .round_trip_ms = 200, .jitter_ms = 10},
    {.has_releases = false, .round_trip_ms = 200, .jitter_ms = 10},
};

void bench_fairness(void)
{
    int seeds = getenv("SEEDS") ? atoi(getenv("SEEDS")) : 100;
    int first = getenv("FIRST") ? atoi(getenv("FIRST")) : FIRST_SEED;
    const char *only = getenv("ONLY");
    puts("                releases         plain   200 ms       plain at 200 ms");
    for (int row = 0; row < STAGES + 2; row++) {
        if (only && !strchr(only, 'a' + row))
            continue;
        double best = 0;
        printf(row < STAGES    ? "stage %-2d wins "
               : row == STAGES ? "taps, m       "
                               : "throttle, m   ",
               row + 1);
        for (int i = 0; i < COUNT_OF(desks); i++) {
            if (getenv("DESK") && atoi(getenv("DESK")) != i)
                continue;
            struct standin_result result =
                row < STAGES ? standin_girders(row, first, seeds, desks[i])
                             : standin_hills(row == STAGES, first, seeds, desks[i]);
            double figure = result.mean;
            best = i == 0 ? figure : best;
            printf(" %5.0f %4.0f%% %3dw", figure, 100 * figure / best, result.wins);
        }
        putchar('\n');
    }
}

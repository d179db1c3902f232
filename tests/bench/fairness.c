#include "base/memory.h"
#include "bench/bench.h"
#include "stage/catalogue.h"
#include "standin/standin.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_SEED = 5001, SEEDS = 100 };

static const struct desk_setup desks[] = {
    {.has_releases = true},
    {.has_releases = false},
    {.has_releases = true, .round_trip_ms = 200, .jitter_ms = 10},
    {.has_releases = false, .round_trip_ms = 200, .jitter_ms = 10},
};

/* In a process of its own. Past the campaign's stages come hills by taps, and by the throttle.
 * Returns where its result can be read. */
static int start_playing(int row, int stages, struct desk_setup setup)
{
    int ends[2];
    MUST(pipe(ends) == 0);
    if (fork() == 0) {
        struct standin_result result = row < stages
                                           ? standin_girders(row, FIRST_SEED, SEEDS, setup)
                                           : standin_hills(row == stages, FIRST_SEED, SEEDS, setup);
        _exit(write(ends[1], &result, sizeof result) != sizeof result);
    }
    close(ends[1]);
    return ends[0];
}

static void print_row(int row, int stages)
{
    int outputs[COUNT_OF(desks)];
    struct standin_result results[COUNT_OF(desks)];
    for (int i = 0; i < COUNT_OF(desks); i++)
        outputs[i] = start_playing(row, stages, desks[i]);
    for (int i = 0; i < COUNT_OF(desks); i++) {
        MUST(read(outputs[i], &results[i], sizeof *results) == sizeof *results && wait(NULL) > 0);
        close(outputs[i]);
    }
    printf("%-16s", row < stages    ? sandbox_format("stage %d", row + 1)
                    : row == stages ? "hills, taps"
                                    : "hills, throttle");
    for (int i = 0; i < COUNT_OF(desks); i++)
        printf(" %5.0f %4.0f %% %3d", results[i].mean, 100 * results[i].mean / results[0].mean,
               results[i].wins);
    putchar('\n');
}

void bench_fairness(void)
{
    struct catalogue catalogue;
    catalogue_open(&catalogue, NULL);
    printf("How far, as a share of the first, and wins of %d with one life\n", SEEDS);
    printf("%-16s %16s %16s %16s %16s\n", "", "releases", "plain", "200 ms", "plain, 200 ms");
    for (int row = 0; row < catalogue.campaign_count + 2; row++)
        print_row(row, catalogue.campaign_count);
    catalogue_close(&catalogue);
}

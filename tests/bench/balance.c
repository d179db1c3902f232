#include "base/memory.h"
#include "bench/bench.h"
#include "support/road.h"
#include "support/yard.h"

static void survey(const char *driver_name, enum road_driver driver, double speed)
{
    struct road_figures figures = road_survey(driver, speed, 60);
    printf("%-10s %5.0f %7d %7.1f %8d %10d %9d %6.1f\n", driver_name, speed, figures.median_score,
           (double)figures.median_ticks / TICKS_PER_SECOND, figures.median_px, figures.crates_lost,
           figures.survivors, figures.pace);
}

void bench_balance(void)
{
    static const double governed[] = {3, 5, 99};
    static const double darings[] = {2, 3, 4, 5, 6, 8, 12};
    puts("hills, 60 seeds  median: score, s, px    crate lost  lasted  px a tick");
    for (int i = 0; i < COUNT_OF(governed); i++)
        survey("gas up to", ROAD_GOVERNOR, governed[i]);
    for (int i = 0; i < COUNT_OF(darings); i++)
        survey("autopilot", ROAD_AUTOPILOT, darings[i]);
    printf("girders, wins of 100 with one life. Stage 1: %d. Each stage, 150 ms late:",
           yard_count_wins(0, 100, 0));
    for (int stage = 0; stage < 12; stage++)
        printf(" %d", yard_count_wins(stage, 100, YARD_DISTANT_TICKS));
    putchar('\n');
}

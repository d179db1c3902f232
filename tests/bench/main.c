/* Usage: bench [PART]... */
#include "base/memory.h"
#include "bench/bench.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"pictures", bench_pictures}, {"scenes", bench_scenes},     {"links", bench_links},
    {"program", bench_program},   {"commands", bench_commands}, {"replays", bench_replays},
    {"records", bench_records},   {"wire", bench_wire},         {"server", bench_server},
    {"races", bench_races},       {"balance", bench_balance},   {"fairness", bench_fairness},
};

static int compare_times(const void *a, const void *b)
{
    return (*(const micros_t *)a > *(const micros_t *)b) -
           (*(const micros_t *)a < *(const micros_t *)b);
}

micros_t bench_percentile(micros_t *times, int count, int percent)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}

int main(int argc, char **argv)
{
    sandbox_enter();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        bool is_wanted = argc == 1;
        for (int word = 1; word < argc; word++)
            is_wanted |= strcmp(argv[word], parts[i].name) == 0;
        if (!is_wanted)
            continue;
        printf("\n## %s\n", parts[i].name);
        parts[i].run();
    }
    return 0;
}

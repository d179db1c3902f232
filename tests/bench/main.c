/* Usage: bench [PART]... */
#include "base/memory.h"
#include "bench/bench.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"pictures", bench_pictures}, {"scenes", bench_scenes},     {"links", bench_links},
    {"program", bench_program},   {"commands", bench_commands}, {"replays", bench_replays},
    {"records", bench_records},   {"crowd", bench_crowd},       {"balance", bench_balance},
    {"fairness", bench_fairness},
};

micros_t bench_cpu(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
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

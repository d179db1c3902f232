/* The benchmark's parts. Each prints one table. */
#ifndef TUMBLEDOWN_BENCH_BENCH_H
#define TUMBLEDOWN_BENCH_BENCH_H

#include "base/clock.h"

#include <stdbool.h>

/* Bytes and CPU for each picture, beside plain ncurses; and pacing over modelled links. */
void bench_pictures(void);
void bench_scenes(void);
void bench_links(void);
/* The real program: starting, whole-process CPU, and the commands that print. */
void bench_program(void);
void bench_commands(void);
void bench_replays(void);
/* The database, small and large, and a hundred processes that write to it at once. */
void bench_records(void);
/* A hundred guests at once. */
void bench_crowd(void);

/* How the autopilots fare: through the campaign, and in hills by their daring. */
void bench_balance(void);

/* How a stand-in player fares with each keyboard and link. */
void bench_fairness(void);

/* This process's CPU time. */
micros_t bench_cpu(void);

#endif

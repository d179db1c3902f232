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
/* The arcade's server beside OpenSSH: bytes and lag for one guest; and the cost of many. */
void bench_wire(void);
void bench_server(void);
/* How long each race takes. */
void bench_races(void);

/* How the autopilots fare: through the campaign, and in hills by their daring. */
void bench_balance(void);

/* How a stand-in player fares with each keyboard and link. */
void bench_fairness(void);

/* Sorts them. */
micros_t bench_percentile(micros_t *times, int count, int percent);

#endif

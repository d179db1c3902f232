/* A link between a client and a server on loopback, which counts, delays and narrows. */
#ifndef TUMBLEDOWN_BENCH_SHAPER_H
#define TUMBLEDOWN_BENCH_SHAPER_H

#include "base/clock.h"
#include "support/hosts.h"

enum { SHAPER_MOST_PIECES = 1 << 15 };

/* Shared with its process. The figures are of what goes to the client, and may be zeroed. */
struct shaped_link {
    struct host host; /* to connect to, once */
    long bytes;
    int pieces;
    micros_t lags[SHAPER_MOST_PIECES]; /* from the server's write to the client */
};

/* 0 kbit is unlimited. */
struct shaped_link *shaper_start(struct host server, int kbit, int round_trip_ms);
int shaper_lag_ms_p95(struct shaped_link *link);
void shaper_stop(struct shaped_link *link);

#endif

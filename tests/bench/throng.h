/* Many guests at once, each a program on a pseudo-terminal that is answered but not emulated. */
#ifndef TUMBLEDOWN_BENCH_THRONG_H
#define TUMBLEDOWN_BENCH_THRONG_H

#include "support/player.h"

enum { THRONG_MOST = 300 };

struct throng {
    struct player *guests[THRONG_MOST];
    int pictures[THRONG_MOST];
    bool has_begun[THRONG_MOST];
    int count;
    /* Of the gas, each second. Ten lose the crate every few seconds, and it starts again at once.
     * Four drive on steadily. */
    int taps;
};

struct throng_figures {
    int pictures;
    double mean_rate, least_rate; /* of pictures a second */
};

/* A read is a picture, unless two have come together, so the count errs low. */
struct throng_figures throng_attend(struct throng *throng, int seconds);
/* Until each has pictures. */
void throng_await(struct throng *throng);
void throng_free(struct throng *throng);

/* Of a process and all its descendants. */
micros_t throng_cpu_under(pid_t pid);
/* The most memory that any descendant has to itself. */
double throng_most_megabytes_under(pid_t pid);

#endif

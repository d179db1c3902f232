/* Time, in microseconds from an arbitrary start. The rules never read a clock. */
#ifndef TUMBLEDOWN_BASE_CLOCK_H
#define TUMBLEDOWN_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t micros_t;

#define MILLISECONDS(count) ((micros_t)(count)*1000)
#define SECONDS(count) ((micros_t)(count)*1000000)
#define CLOCK_NEVER (INT64_MAX / 2)

static inline micros_t clock_read(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

/* The same in every process on the machine. */
static inline micros_t clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

/* That this process has used. */
static inline micros_t clock_cpu(void)
{
    return clock_read(CLOCK_PROCESS_CPUTIME_ID);
}

/* Since 1970, for what is stored. */
static inline int64_t clock_date_ms(void)
{
    return clock_read(CLOCK_REALTIME) / 1000;
}

static inline micros_t clock_earlier(micros_t a, micros_t b)
{
    return a < b ? a : b;
}

static inline micros_t clock_later(micros_t a, micros_t b)
{
    return a > b ? a : b;
}

#endif

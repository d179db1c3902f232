/* Time, in microseconds from an arbitrary start. The rules never read a clock. */
#ifndef TUMBLEDOWN_BASE_CLOCK_H
#define TUMBLEDOWN_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t micros_t;

#define MILLISECONDS(count) ((micros_t)(count)*1000)
#define SECONDS(count) ((micros_t)(count)*1000000)
#define CLOCK_NEVER (INT64_MAX / 2)

static inline micros_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

/* Since 1970, for what is stored. */
static inline int64_t clock_date_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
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

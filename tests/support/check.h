/* Criterion, with what every test file wants. */
#ifndef TUMBLEDOWN_SUPPORT_CHECK_H
#define TUMBLEDOWN_SUPPORT_CHECK_H

#include "base/maths.h"
#include "base/memory.h"
#include "support/sandbox.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

/* Every test gets a sandbox of its own. The timeout only ends one that hangs. */
#define SUITE(name) TestSuite(name, .init = check_enter, .timeout = 600)

#define assert_has(text, part)                                                                     \
    cr_assert(strstr((text), (part)), "\"%s\" is not in:\n%s", (part), (text))
#define assert_is(actual, expected)                                                                \
    do {                                                                                           \
        long long got_ = (long long)(actual);                                                      \
        long long wanted_ = (long long)(expected);                                                 \
        cr_assert(got_ == wanted_, "%s is %lld, not %lld", #actual, got_, wanted_);                \
    } while (0)
#define assert_within(actual, least, most)                                                         \
    do {                                                                                           \
        double got_ = (actual);                                                                    \
        cr_assert(got_ >= (least) && got_ <= (most), "%s is %g, not %g to %g", #actual, got_,      \
                  (double)(least), (double)(most));                                                \
    } while (0)
/* For inner loops: Criterion reports every assertion that it is given, even one that passes. */
#define insist(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition))                                                                          \
            cr_assert_fail(__VA_ARGS__);                                                           \
    } while (0)

static inline void check_enter(void)
{
    sandbox_enter();
}

#endif

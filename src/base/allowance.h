/* Holds this process to a share of a core. It may run ahead by a burst, which it then pays back. */
#ifndef TUMBLEDOWN_BASE_ALLOWANCE_H
#define TUMBLEDOWN_BASE_ALLOWANCE_H

#include "base/clock.h"

#include <stdbool.h>

struct allowance {
    int percent;
    micros_t credit; /* of CPU time; below 0 it is in debt */
    micros_t counted_at, used;
};

struct allowance allowance_start(int percent, micros_t now);
/* Call it often. In debt, it sleeps for a moment, and returns true. */
bool allowance_spend(struct allowance *allowance, micros_t now);
/* From 0 while there is plenty of credit, to 1 when there is none. */
double allowance_shortage(const struct allowance *allowance);

#endif

/* The lands that endless hills pass through, in order and then round again, a little higher. */
#ifndef TUMBLEDOWN_HILLS_LAND_H
#define TUMBLEDOWN_HILLS_LAND_H

#include "hills/cart.h"

enum { LAND_COUNT = 6, LAND_LENGTH_PX = 6000, LAND_START_X = 200 };

struct land {
    struct handling handling;
    int amplitude_px;
    int shortest_slope_px, longest_slope_px;
    int rocks_per_100000_px;
};

/* Counts on through the rounds. Distances are measured from LAND_START_X. */
int land_number_at(int x);
struct land land_numbered(int number);

#endif

/* Belts carry what stands on them, and all reverse together. */
#ifndef TUMBLEDOWN_GIRDERS_BELT_H
#define TUMBLEDOWN_GIRDERS_BELT_H

#include "grid/probe.h"

enum { BELT_REVERSE_TICKS = 480, BELT_WARNING_TICKS = 60 };

/* How far a belt painted as going right has gone by this tick. */
int belt_travel_px(int tick);
bool belt_is_about_to_reverse(int tick);
/* The way that the belt under a body pushes it this tick: -1, 0 or +1. */
int belt_push(const struct ground *ground, struct point feet);

#endif

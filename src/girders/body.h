/* How anything that walks, rolls, climbs or falls moves through the ground: a pixel at a time. */
#ifndef TUMBLEDOWN_GIRDERS_BODY_H
#define TUMBLEDOWN_GIRDERS_BODY_H

#include "grid/probe.h"

enum { BODY_CLIMBABLE_PX = 1 };

/* Whether the body is within the stage's left and right edges. */
bool body_fits(const struct ground *ground, int x);
/* Whether it rests on a top surface, with neither foot inside a girder. */
bool body_stands(const struct ground *ground, struct point feet);
/* One pixel sideways, up or down a step if there is one. False at a wall or the stage's edge. */
bool body_walk(const struct ground *ground, struct point *feet, int direction);
/* Follows ground that is one step lower. False if the body is floating. */
bool body_follow_down(const struct ground *ground, struct point *feet);
/* One pixel down. False, without moving, if it rests on a top surface. */
bool body_fall(const struct ground *ground, struct point *feet);
/* Lifts a body out of a girder, or lowers it onto one. False if there is none below. */
bool body_settle(const struct ground *ground, struct point *feet);
/* Whether a ladder leads up (-1) or down (+1) from where a body stands, and where its centre is. */
bool body_finds_ladder(const struct ground *ground, struct point feet, int direction,
                       int *centre_x);

enum climb { CLIMB_MOVED, CLIMB_STOPPED, CLIMB_ARRIVED };

/* One pixel along a ladder. Arriving leaves the body standing on a girder. */
enum climb body_climb(const struct ground *ground, struct point *feet, int direction);
/* The way that leads lower; where both or neither do, the one away from the nearer edge. */
int body_downhill(const struct ground *ground, struct point feet);
bool body_is_lost(const struct ground *ground, struct point feet);

#endif

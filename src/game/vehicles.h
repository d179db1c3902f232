/* What can be driven in hills. Sizes are in grid pixels, from the centre of the body's floor.
 * Replays store a vehicle's number and are drawn from its shape, so a new one goes last and no
 * shape is ever changed. */
#ifndef TUMBLEDOWN_GAME_VEHICLES_H
#define TUMBLEDOWN_GAME_VEHICLES_H

#include <stdbool.h>

struct heft {
    double mass, inertia;
};

struct vehicle {
    const char *name;
    int length_px, floor_px, wall_width_px, wall_height_px;
    int wheel_radius_px; /* at most DISC_MOST_RADIUS_PX */
    int wheel_across_px, wheel_below_px;
    int crate_px;
    struct heft body, wheel, crate;
    double motor_torque, brake_torque;
    char paint, underside; /* letters of text art */
};

extern const struct vehicle vehicles[];
extern const int vehicle_count;

/* The first, for a number that none has. */
const struct vehicle *vehicle_numbered(int number);
/* In any letter case. -1 if there is none. */
int vehicle_named(const char *name);

/* From the ground to the centre of its floor. */
static inline int vehicle_height_px(const struct vehicle *vehicle)
{
    return vehicle->wheel_radius_px + vehicle->wheel_below_px;
}

#endif

#include "game/vehicles.h"

#include "base/memory.h"

#include <strings.h>

/* clang-format off */
const struct vehicle vehicles[] = {
    /*       body: length, floor, wall   wheel: radius, across, below   crate */
    {"cart", 100, 10, 10, 20,            30, 35, 25,                    30,
     .body = {1.6, 3000}, .wheel = {2.4, 900}, .crate = {0.5, 200},
     .motor_torque = 27, .brake_torque = 30, .paint = 'r', .underside = 'R'},
};
/* clang-format on */

const int vehicle_count = COUNT_OF(vehicles);

const struct vehicle *vehicle_numbered(int number)
{
    return &vehicles[number >= 0 && number < vehicle_count ? number : 0];
}

int vehicle_named(const char *name)
{
    int number = vehicle_count - 1;
    while (number >= 0 && strcasecmp(name, vehicles[number].name) != 0)
        number--;
    return number;
}

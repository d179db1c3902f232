#include "hills/cart.h"

static struct rigid part_at(struct vector origin, double x, double y, struct heft heft)
{
    return (struct rigid){.position = {origin.x + x, origin.y + y},
                          .rotation = {1, 0},
                          .inverse_mass = 1 / heft.mass,
                          .inverse_inertia = 1 / heft.inertia};
}

struct cart cart_at(int vehicle, struct vector ground)
{
    const struct vehicle *shape = &vehicles[vehicle];
    struct vector origin = {ground.x, ground.y - vehicle_height_px(shape)};
    return (struct cart){
        .vehicle = vehicle,
        .parts =
            {
                [PART_CART] = part_at(origin, 0, 0, shape->body),
                [PART_REAR_WHEEL] =
                    part_at(origin, -shape->wheel_across_px, shape->wheel_below_px, shape->wheel),
                [PART_FRONT_WHEEL] =
                    part_at(origin, shape->wheel_across_px, shape->wheel_below_px, shape->wheel),
                [PART_CRATE] =
                    part_at(origin, 0, -(shape->floor_px + shape->crate_px) / 2.0, shape->crate),
            },
        .touches = {.wheel_on_ground = {true, true}, .crate_on_cart = true},
    };
}

void cart_keep_within(struct cart *cart, double x, int side)
{
    double past_px = cart->parts[PART_CART].position.x - x;
    for (int i = 0; i < PART_COUNT && past_px * side > 0; i++) {
        struct rigid *part = &cart->parts[i];
        part->position.x -= clamp_real(past_px, -1, 1);
        if (part->velocity.x * side > 0)
            part->velocity.x = 0;
        if ((i == PART_REAR_WHEEL || i == PART_FRONT_WHEEL) && part->spin * side > 0)
            part->spin = 0;
    }
}

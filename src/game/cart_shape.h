/* The sizes of the cart and the crate, in grid pixels, which the rules and drawing share. The
 * cart's origin is the centre of its floor. */
#ifndef TUMBLEDOWN_GAME_CART_SHAPE_H
#define TUMBLEDOWN_GAME_CART_SHAPE_H

enum {
    CART_LENGTH_PX = 100,
    CART_FLOOR_PX = 10,
    CART_WALL_WIDTH_PX = 10,
    CART_WALL_HEIGHT_PX = 20,
    WHEEL_RADIUS_PX = 30,
    WHEEL_ACROSS_PX = 35,
    WHEEL_BELOW_PX = 25,
    CRATE_PX = 30,
};

#endif

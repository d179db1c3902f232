#include "stage/legend.h"

#include <limits.h>

#define GIRDERS .used_by[GAME_GIRDERS] = true
#define HILLS .used_by[GAME_HILLS] = true
#define MARKER(leaves) .material = (leaves), .is_marker = true
#define THING MARKER(MATERIAL_EMPTY)

/* clang-format off */
const struct legend_entry legend[PAINT_COUNT] = {
    [PAINT_GIRDER] = {0xEC3194, "girder", MATERIAL_GIRDER, GIRDERS, .stock = {0xED1C24, 0xFF0000, 0xFF00FF, 0xFFAEC9}},
    [PAINT_LADDER] = {0x13F3FF, "ladder", MATERIAL_LADDER, GIRDERS, .stock = {0x00A2E8, 0x99D9EA}, .most_px = {40, INT_MAX}},
    [PAINT_START] = {0x00E436, "start", THING, GIRDERS, HILLS, .stock = {0x22B14C, 0x00FF00}},
    [PAINT_GOAL] = {0xFFEC27, "goal", THING, GIRDERS, HILLS, .stock = {0xFFF200, 0xFFFF00}},
    [PAINT_SOURCE] = {0xFFA300, "barrel source", THING, GIRDERS, .stock = {0xFF7F27, 0xFF8000}},
    [PAINT_DRUM] = {0x1D2BD3, "oil drum", THING, GIRDERS, .stock = {0x3F48CC, 0x0000FF}},
    [PAINT_HAMMER] = {0x7A5C14, "hammer", THING, GIRDERS, .stock = {0xB97A57, 0x804000}},
    [PAINT_PICKUP] = {0xC9A7F2, "pick-up", THING, GIRDERS, .stock = {0xC8BFE7}},
    [PAINT_FLAME] = {0xC2410C, "flame", THING, GIRDERS},
    [PAINT_BELT_RIGHT] = {0x8A63D2, "belt going right", MARKER(MATERIAL_BELT_RIGHT), GIRDERS, .most_px = {INT_MAX, 24}},
    [PAINT_BELT_LEFT] = {0x52308F, "belt going left", MARKER(MATERIAL_BELT_LEFT), GIRDERS, .most_px = {INT_MAX, 24}},
    [PAINT_HOPPER] = {0xD9826B, "hopper", THING, GIRDERS},
    [PAINT_LIFT_UP] = {0x7FD6A4, "lift going up", MARKER(MATERIAL_SHAFT_UP), GIRDERS, .most_px = {64, INT_MAX}},
    [PAINT_LIFT_DOWN] = {0x1F7F6B, "lift going down", MARKER(MATERIAL_SHAFT_DOWN), GIRDERS, .most_px = {64, INT_MAX}},
    [PAINT_SPRINGS] = {0xA9C23F, "spring source", THING, GIRDERS},
    [PAINT_RIVET] = {0xE3C77F, "rivet", MARKER(MATERIAL_RIVET), GIRDERS, .most_px = {24, 24}},
    [PAINT_GROUND] = {0x3D6728, "ground", MATERIAL_GROUND, HILLS, .stock = {0x22B14C, 0x00FF00, 0xB5E61D}},
    [PAINT_ROCK] = {0x6B6B6B, "rock", MATERIAL_ROCK, HILLS},
    [PAINT_COIN] = {0xD4AF1F, "coin", THING, HILLS, .stock = {0xFFC90E}},
    [PAINT_FUEL] = {0x9E1B3C, "fuel can", THING, HILLS, .stock = {0x880015}},
};
/* clang-format on */

const char *legend_game_name(enum game_kind game)
{
    return game == GAME_GIRDERS ? "girders" : "hills";
}

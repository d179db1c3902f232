#include "stage/legend.h"

const struct legend_entry legend[PAINT_COUNT] = {
    [PAINT_GIRDER] = {0xEC3194, "girder", MATERIAL_GIRDER, false, {true, false}},
    [PAINT_LADDER] = {0x13F3FF, "ladder", MATERIAL_LADDER, false, {true, false}},
    [PAINT_START] = {0x00E436, "start", MATERIAL_EMPTY, true, {true, true}},
    [PAINT_GOAL] = {0xFFEC27, "goal", MATERIAL_EMPTY, true, {true, true}},
    [PAINT_SOURCE] = {0xFFA300, "barrel source", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_DRUM] = {0x1D2BD3, "oil drum", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_HAMMER] = {0x7A5C14, "hammer", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_PICKUP] = {0xC9A7F2, "pick-up", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_FLAME] = {0xC2410C, "flame", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_BELT_RIGHT] = {0x8A63D2, "belt going right", MATERIAL_BELT_RIGHT, true, {true, false}},
    [PAINT_BELT_LEFT] = {0x52308F, "belt going left", MATERIAL_BELT_LEFT, true, {true, false}},
    [PAINT_HOPPER] = {0xD9826B, "hopper", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_LIFT_UP] = {0x7FD6A4, "lift going up", MATERIAL_SHAFT_UP, true, {true, false}},
    [PAINT_LIFT_DOWN] = {0x1F7F6B, "lift going down", MATERIAL_SHAFT_DOWN, true, {true, false}},
    [PAINT_SPRINGS] = {0xA9C23F, "spring source", MATERIAL_EMPTY, true, {true, false}},
    [PAINT_RIVET] = {0xE3C77F, "rivet", MATERIAL_RIVET, true, {true, false}},
    [PAINT_GROUND] = {0x3D6728, "ground", MATERIAL_GROUND, false, {false, true}},
    [PAINT_ROCK] = {0x6B6B6B, "rock", MATERIAL_ROCK, false, {false, true}},
    [PAINT_COIN] = {0xD4AF1F, "coin", MATERIAL_EMPTY, true, {false, true}},
    [PAINT_FUEL] = {0x9E1B3C, "fuel can", MATERIAL_EMPTY, true, {false, true}},
};

const char *legend_game_name(enum game_kind game)
{
    return game == GAME_GIRDERS ? "girders" : "hills";
}

#include "stage/legend.h"

#include <limits.h>

#define GIRDERS .used_by[GAME_GIRDERS] = true
#define HILLS .used_by[GAME_HILLS] = true
#define LOOSE .is_loose = true
#define MARKER(leaves) .material = (leaves), .is_marker = true

/* clang-format off */
#define GADGET_ENTRY(id, number, look, game, ...) \
    [PAINT_##id] = {__VA_ARGS__, .is_marker = true, .used_by[GAME_##game] = true},
#define ENEMY_ENTRY(id, number, look, type, most, ...) [PAINT_##id] = {__VA_ARGS__, .is_marker = true, GIRDERS},

const struct legend_entry legend[PAINT_COUNT] = {
    [PAINT_GIRDER] = {0xEC3194, "girder", MATERIAL_GIRDER, GIRDERS, LOOSE, .stock = {0xED1C24, 0xFF0000, 0xFF00FF, 0xFFAEC9}},
    [PAINT_LADDER] = {0x13F3FF, "ladder", MATERIAL_LADDER, GIRDERS, LOOSE, .stock = {0x00A2E8, 0x99D9EA}, .most_px = {40, INT_MAX}},
    [PAINT_GROUND] = {0x3D6728, "ground", MATERIAL_GROUND, HILLS, LOOSE, .stock = {0x22B14C, 0x00FF00, 0xB5E61D}},
    [PAINT_ROCK] = {0x6B6B6B, "rock", MATERIAL_ROCK, HILLS, LOOSE},
    [PAINT_START] = {0x00E436, "start", MARKER(MATERIAL_EMPTY), GIRDERS, HILLS, LOOSE, .stock = {0x22B14C, 0x00FF00}},
    [PAINT_GOAL] = {0xFFEC27, "goal", MARKER(MATERIAL_EMPTY), GIRDERS, HILLS, LOOSE, .stock = {0xFFF200, 0xFFFF00}},
    [PAINT_BELT_RIGHT] = {0x8A63D2, "belt going right", MARKER(MATERIAL_BELT_RIGHT), GIRDERS, LOOSE, .most_px = {INT_MAX, 24}},
    [PAINT_BELT_LEFT] = {0x52308F, "belt going left", MARKER(MATERIAL_BELT_LEFT), GIRDERS, LOOSE, .most_px = {INT_MAX, 24}},
    [PAINT_LIFT_UP] = {0x7FD6A4, "lift going up", MARKER(MATERIAL_SHAFT_UP), GIRDERS, LOOSE, .most_px = {64, INT_MAX}},
    [PAINT_LIFT_DOWN] = {0x1F7F6B, "lift going down", MARKER(MATERIAL_SHAFT_DOWN), GIRDERS, LOOSE, .most_px = {64, INT_MAX}},
    CAST_ENEMIES(ENEMY_ENTRY)
    CAST_GADGETS(GADGET_ENTRY)
};
/* clang-format on */

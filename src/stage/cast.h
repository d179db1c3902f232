/* The cast of both games: a row for each kind of thing that a scene can hold. The sprite kinds, the
 * enemy kinds and the things' part of the legend are all made from these rows.
 *
 * Replays store each row's number, so a new row takes the next one and none is ever changed. `look`
 * is the letter that shows the thing without colour. */
#ifndef TUMBLEDOWN_STAGE_CAST_H
#define TUMBLEDOWN_STAGE_CAST_H

#include "base/picture.h"

/* clang-format off */

/* Things that no marker of their own places. */
#define CAST_FIGURES(ROW) \
    /*  id          number look  depth */ \
    ROW(HERO,       0,     '@',  PLAYER) \
    ROW(CAT,        3,     '&',  THING) \
    ROW(VILLAIN,    4,     'M',  THING) \
    ROW(HOPPER,     7,     'V',  THING) \
    ROW(BELT,       12,    '~',  THING) \
    ROW(LIFT,       13,    '=',  THING) \
    ROW(POINTS,     14,    '.',  THING) \
    ROW(DUST,       15,    '.',  THING) \
    ROW(SPLINTERS,  16,    '\'', THING) \
    ROW(CONFETTI,   17,    '*',  THING) \
    ROW(SPARKLE,    18,    '*',  THING) \
    ROW(CART,       19,    '=',  PLAYER) \
    ROW(WHEEL,      20,    '+',  THING) \
    ROW(CRATE,      21,    'X',  PLAYER) \
    ROW(CHECKPOINT, 24,    '|',  THING) \
    ROW(FINISH,     25,    '|',  THING)

/* Harmless things that a marker places. A row ends with the rest of its `struct legend_entry`. */
#define CAST_GADGETS(ROW) \
    /*  id      number look game     marker */ \
    ROW(DRUM,   2,     'U', GIRDERS, 0x1D2BD3, "oil drum", .is_loose = true, .stock = {0x3F48CC, 0x0000FF}) \
    ROW(HAMMER, 9,     'T', GIRDERS, 0x7A5C14, "hammer",   .is_loose = true, .stock = {0xB97A57, 0x804000}) \
    ROW(PICKUP, 10,    '$', GIRDERS, 0xC9A7F2, "pick-up",  .is_loose = true, .stock = {0xC8BFE7}) \
    ROW(RIVET,  11,    '+', GIRDERS, 0xE3C77F, "rivet",    .is_loose = true, .material = MATERIAL_RIVET, .most_px = {24, 24}) \
    ROW(COIN,   22,    '$', HILLS,   0xD4AF1F, "coin",     .is_loose = true, .stock = {0xFFC90E}) \
    ROW(FUEL,   23,    'F', HILLS,   0x9E1B3C, "fuel can", .is_loose = true, .stock = {0x880015})

/* What hurts in girders, in the order of release. `type` is defined in girders/things/, and `most`
 * is how many there may be at once. */
#define CAST_ENEMIES(ROW) \
    /*  id      number look type         most marker */ \
    ROW(BARREL, 1,     'O', barrel_type, 10,  0xFFA300, "barrel source", .is_loose = true, .stock = {0xFF7F27, 0xFF8000}) \
    ROW(FLAME,  5,     '^', flame_type,  5,   0xC2410C, "flame",         .is_loose = true) \
    ROW(LOAD,   6,     'A', load_type,   10,  0xD9826B, "hopper",        .is_loose = true) \
    ROW(SPRING, 8,     'Z', spring_type, 6,   0xA9C23F, "spring source", .is_loose = true)

#define CAST(ROW) CAST_FIGURES(ROW) CAST_GADGETS(ROW) CAST_ENEMIES(ROW)

#define AS_SPRITE_KIND(id, number, ...) SPRITE_##id = (number),
#define AS_ROW_NAME(id, ...) CAST_ROW_##id,
enum { CAST(AS_ROW_NAME) CAST_ROW_COUNT };
enum sprite_kind { CAST(AS_SPRITE_KIND) SPRITE_KIND_COUNT = CAST_ROW_COUNT };
#undef AS_SPRITE_KIND
#undef AS_ROW_NAME

/* clang-format on */

struct cast_entry {
    enum depth depth;
    char look;
    bool is_dangerous;
};

extern const struct cast_entry cast[SPRITE_KIND_COUNT];

#endif

/* The text art of girders' figures, in every size. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_ART_H
#define TUMBLEDOWN_GIRDERS_VIEW_ART_H

#include "draw/art.h"

enum { ART_SIZES = 5 }; /* for scales 1, 2, 3, 4 to 6, and dots for a map */
enum { ART_DOTS_ABOVE_SCALE = 6 };

extern const sheet_t art_hero[ART_SIZES];
extern const sheet_t art_cast[SPRITE_KIND_COUNT][ART_SIZES];

/* NULL for a kind that has no art. */
static inline sheet_t art_sheet(enum sprite_kind kind, int scale)
{
    int size = scale > ART_DOTS_ABOVE_SCALE ? ART_SIZES - 1 : min_int(scale, ART_SIZES - 1) - 1;
    return kind == SPRITE_HERO ? art_hero[size] : art_cast[kind][size];
}

#endif

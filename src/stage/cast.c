#include "stage/cast.h"

/* A number that is skipped or used twice does not compile, or draws a warning. */
#define FIGURE(id, number, look, depth) [SPRITE_##id] = {DEPTH_##depth, look, false},
#define GADGET(id, number, look, ...) [SPRITE_##id] = {DEPTH_THING, look, false},
#define ENEMY(id, number, look, ...) [SPRITE_##id] = {DEPTH_THING, look, true},

const struct cast_entry cast[SPRITE_KIND_COUNT] = {CAST_FIGURES(FIGURE) CAST_GADGETS(GADGET)
                                                       CAST_ENEMIES(ENEMY)};

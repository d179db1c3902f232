/* 24-bit colours, written 0xRRGGBB, and their nearest stand-ins in terminal palettes. */
#ifndef TUMBLEDOWN_BASE_COLOUR_H
#define TUMBLEDOWN_BASE_COLOUR_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* The palette's first 16 entries follow the player's theme, so pictures use those from here on. */
enum { XTERM_FIRST_FIXED = 16, XTERM_COLOURS = 256 };

/* A colour as picked for 256, 16 and 8 colours, and its exact value if that is not the first's. */
struct shade {
    uint8_t of_256, of_16, of_8;
    uint32_t rgb;
};

/* How a colour lies against the line from one colour to another. */
struct blend {
    double share; /* of the way along it: 0 at the first, 1 at the second */
    double stray; /* from the line, where 1 is the line's own length */
};

struct blend colour_blend(uint32_t rgb, uint32_t from, uint32_t to);
/* The largest difference in any one channel. */
int colour_distance(uint32_t a, uint32_t b);

static inline bool colour_is_within(uint32_t a, uint32_t b, int distance)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > distance)
            return false;
    return true;
}

uint32_t colour_from_xterm(int index);
uint8_t colour_to_xterm(uint32_t rgb);
/* The nearest of the first `count` entries, 8 or 16, in their usual shades. */
uint8_t colour_to_basic(uint32_t rgb, int count);

#endif

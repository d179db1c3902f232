/* 24-bit colours, written 0xRRGGBB, and their nearest stand-ins in terminal palettes. */
#ifndef TUMBLEDOWN_BASE_COLOUR_H
#define TUMBLEDOWN_BASE_COLOUR_H

#include <stdint.h>

/* The palette's first 16 entries follow the player's theme, so pictures use those from here on. */
enum { XTERM_FIRST_FIXED = 16, XTERM_COLOURS = 256 };

/* The largest difference in any one channel. */
int colour_distance(uint32_t a, uint32_t b);
uint32_t colour_from_xterm(int index);
uint8_t colour_to_xterm(uint32_t rgb);
/* The nearest of the first `count` entries, 8 or 16, in their usual shades. */
uint8_t colour_to_basic(uint32_t rgb, int count);

#endif

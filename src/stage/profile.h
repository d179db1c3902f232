/* Colour profiles. One may only have been attached to a picture, or its pixels may have been
 * converted to it, as a screenshot's are. Whichever shows more of the legend's colours is taken. */
#ifndef TUMBLEDOWN_STAGE_PROFILE_H
#define TUMBLEDOWN_STAGE_PROFILE_H

#include "base/maths.h"

#include <stddef.h>
#include <stdint.h>

/* What a PNG file says of its colours. A zeroed one says nothing. */
struct profile {
    const uint8_t *bytes; /* of an ICC profile, which overrules the rest */
    uint32_t length;
    double gamma;
    bool has_primaries;
    struct vector white, red, green, blue;
};

/* Converts the pixels, 0xRRGGBB under any flags, back to sRGB if they seem to have come from it.
 * Only then is `name` set. */
void profile_undo(struct profile profile, uint32_t *pixels, int count, char *name, size_t capacity);

#endif

#include "stage/profile.h"

#include "base/colour.h"
#include "stage/legend.h"

#include <lcms2.h>
#include <stdio.h>

enum { SAMPLES = 4099 /* a prime, so as not to keep step with the rows */, ROUNDING = 6 };

static const double USUAL_GAMMA = 1 / 2.2, ALIKE = 0.01;
static const cmsCIExyY USUAL_WHITE = {0.3127, 0.3290, 1};
static const cmsCIExyYTRIPLE USUAL_PRIMARIES = {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};

static cmsCIExyY chromaticity(struct vector at)
{
    return (cmsCIExyY){at.x, at.y, 1};
}

/* NULL where the file's numbers are sRGB's own. */
static cmsHPROFILE open_from_numbers(struct profile profile)
{
    double gamma = profile.gamma > 0 ? profile.gamma : USUAL_GAMMA;
    bool has_usual_gamma = fabs(gamma - USUAL_GAMMA) < ALIKE;
    cmsCIExyY white = profile.has_primaries ? chromaticity(profile.white) : USUAL_WHITE;
    cmsCIExyYTRIPLE primaries = USUAL_PRIMARIES;
    if (profile.has_primaries)
        primaries = (cmsCIExyYTRIPLE){chromaticity(profile.red), chromaticity(profile.green),
                                      chromaticity(profile.blue)};
    if (has_usual_gamma && fabs(primaries.Green.y - USUAL_PRIMARIES.Green.y) < ALIKE)
        return NULL;
    static const double srgb_curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    cmsToneCurve *curve = has_usual_gamma ? cmsBuildParametricToneCurve(NULL, 4, srgb_curve)
                                          : cmsBuildGamma(NULL, 1 / gamma);
    cmsHPROFILE opened =
        cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *const[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return opened;
}

/* Converts a pixel, and remembers the last, since most are like the one before. */
struct converter {
    cmsHTRANSFORM transform;
    uint32_t from, to;
};

static uint32_t convert(struct converter *converter, uint32_t pixel)
{
    if (pixel != converter->from) {
        uint8_t rgb[] = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel};
        cmsDoTransform(converter->transform, rgb, rgb, 1);
        converter->from = pixel;
        converter->to = pixel >> 24 << 24 | (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
    return converter->to;
}

static bool is_in_legend(uint32_t pixel)
{
    bool found = false;
    for (int paint = 0; paint < PAINT_COUNT && pixel >> 24 == 0; paint++)
        found |= colour_distance(pixel, legend[paint].rgb) <= ROUNDING;
    return found;
}

static bool converting_helps(struct converter *converter, const uint32_t *pixels, int count)
{
    int as_stored = 0;
    int converted = 0;
    for (int64_t i = 0; i < SAMPLES; i++) {
        uint32_t pixel = pixels[i * count / SAMPLES];
        as_stored += is_in_legend(pixel);
        converted += is_in_legend(convert(converter, pixel));
    }
    return converted > 2 * as_stored;
}

void profile_undo(struct profile profile, uint32_t *pixels, int count, char *name, size_t capacity)
{
    cmsHPROFILE stored = profile.bytes ? cmsOpenProfileFromMem(profile.bytes, profile.length)
                                       : open_from_numbers(profile);
    if (!stored)
        return;
    cmsHPROFILE usual = cmsCreate_sRGBProfile();
    struct converter converter = {.transform =
                                      cmsCreateTransform(stored, TYPE_RGB_8, usual, TYPE_RGB_8,
                                                         INTENT_RELATIVE_COLORIMETRIC, 0)};
    if (converter.transform && converting_helps(&converter, pixels, count)) {
        for (int i = 0; i < count; i++)
            pixels[i] = pixels[i] >> 24 ? pixels[i] : convert(&converter, pixels[i]);
        if (!profile.bytes || cmsGetProfileInfoASCII(stored, cmsInfoDescription, "en", "US", name,
                                                     (cmsUInt32Number)capacity) <= 1)
            snprintf(name, capacity, "%s", profile.bytes ? "unnamed" : "gamma and primaries");
    }
    if (converter.transform)
        cmsDeleteTransform(converter.transform);
    cmsCloseProfile(usual);
    cmsCloseProfile(stored);
}

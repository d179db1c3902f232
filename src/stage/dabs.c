#include "stage/dabs.h"

#include "base/colour.h"
#include "base/memory.h"
#include "grid/probe.h"

#include <stdlib.h>

enum {
    MOST_PX = 14, /* across; a larger one keeps its own colour in the middle */
    MOST_PIXELS = (2 * MOST_PX + 1) * (2 * MOST_PX + 1),
    LEAST_PIXELS = 4,
    LEAST_MACHINE_PX = 3, /* of its own colour, on every side of one pixel */
    EXACT_DISTANCE = 3,
    NOISY_DISTANCE = 56,
    MOST_MISFIT = 42,
};

static const double EDGE_SHARE = 0.5, CORE_SHARE = 0.8; /* of the dab's greatest contrast */
/* What a difference counts for where the dab is weaker than the paint, as smoothing leaves it. */
static const double DIMMER_WEIGHT = 0.45, GREYER_WEIGHT = 0.2, HUE_WEIGHT = 1.5;

struct dab {
    struct point points[MOST_PIXELS];
    int count;
    uint32_t behind;
    struct box box;
};

/* A colour's difference from what is behind it, as JPEG splits it: brightness, and chroma. */
struct contrast {
    double light;
    struct vector chroma;
};

static struct contrast contrast_of(uint32_t rgb, uint32_t behind)
{
    double red = (double)(rgb >> 16 & 0xFF) - (behind >> 16 & 0xFF);
    double green = (double)(rgb >> 8 & 0xFF) - (behind >> 8 & 0xFF);
    double blue = (double)(rgb & 0xFF) - (behind & 0xFF);
    double light = 0.299 * red + 0.587 * green + 0.114 * blue;
    return (struct contrast){light, {0.564 * (blue - light), 0.713 * (red - light)}};
}

static double strength_of(struct contrast contrast)
{
    return sqrt(contrast.light * contrast.light + vector_dot(contrast.chroma, contrast.chroma) / 2);
}

static double strength_at(const struct paints *paints, const struct dab *dab, struct point at)
{
    uint32_t pixel = image_row(paints->image, at.y)[at.x];
    return image_is_clear(pixel) ? 0 : strength_of(contrast_of(pixel, dab->behind));
}

static double weigh(double seen, double wanted, double weaker_weight)
{
    return (seen - wanted) * (seen * wanted > 0 && fabs(seen) < fabs(wanted) ? weaker_weight : 1);
}

static double misfit(struct contrast seen, struct contrast paint)
{
    double length = max_real(vector_length(paint.chroma), 1);
    double light = weigh(seen.light, paint.light, DIMMER_WEIGHT);
    double along = weigh(vector_dot(seen.chroma, paint.chroma) / length, length, GREYER_WEIGHT);
    double across = HUE_WEIGHT * vector_cross(seen.chroma, paint.chroma) / length;
    return sqrt(light * light + along * along + across * across);
}

static bool is_machine_at(const struct paints *paints, struct point at)
{
    enum paint paint = paints_at(paints, at.x, at.y);
    int across = 0;
    for (int px = -2 * LEAST_MACHINE_PX; px <= 2 * LEAST_MACHINE_PX; px++)
        across += paints_at(paints, at.x + px, at.y) == paint;
    return across > 2 * LEAST_MACHINE_PX;
}

/* Whether a dab may take a pixel: anything but the girders, the ladders and real machines. */
static bool is_free(const struct paints *paints, struct point at)
{
    enum paint paint = paints_at(paints, at.x, at.y);
    return image_holds(paints->image, at.x, at.y) &&
           (paint >= PAINT_COUNT || legend_is_thing(paint) ||
            (legend[paint].is_marker && !is_machine_at(paints, at)));
}

/* Just above a dab there is nothing but what is behind it. */
static uint32_t find_behind(const struct paints *paints, struct point first)
{
    struct point at = {first.x - 3, first.y - 4};
    bool is_known = paints_at(paints, at.x, at.y) == PAINT_SCENERY;
    uint32_t behind = is_known ? image_row(paints->image, at.y)[at.x] : paints->shades->paper;
    return image_is_clear(behind) ? 0 : behind;
}

/* False if it turns out too large. Marks what it takes in `seen`. */
static bool flood(struct dab *dab, const struct paints *paints, bool *seen, double least)
{
    bool is_small = true;
    for (int done = 0; done < dab->count && is_small; done++)
        for (int i = 0; i < 9; i++) {
            struct point at = {dab->points[done].x + i % 3 - 1, dab->points[done].y + i / 3 - 1};
            if (!is_free(paints, at) || seen[at.y * paints->image->width + at.x] ||
                strength_at(paints, dab, at) < least)
                continue;
            seen[at.y * paints->image->width + at.x] = true;
            dab->points[dab->count++] = at;
            dab->box = box_join(dab->box, (struct box){at.x, at.y, 1, 1});
            is_small = is_small && max_int(dab->box.width, dab->box.height) <= MOST_PX;
        }
    return is_small;
}

/* Whether it is only the near part of something larger, that an earlier flood gave up on. */
static bool is_cut_off(const struct dab *dab, const struct paints *paints, double least)
{
    struct box ring = box_grow(dab->box, 1);
    for (int y = ring.y; y < ring.y + ring.height; y++)
        for (int x = ring.x; x < ring.x + ring.width; x++)
            if (!box_holds(dab->box, x, y) && is_free(paints, (struct point){x, y}) &&
                strength_at(paints, dab, (struct point){x, y}) >= least)
                return true;
    return false;
}

static enum paint identify(const struct dab *dab, const struct paints *paints, double strongest)
{
    struct contrast core = {0};
    int count = 0;
    for (const struct point *at = dab->points; at < dab->points + dab->count; at++) {
        uint32_t pixel = image_row(paints->image, at->y)[at->x];
        struct contrast contrast = contrast_of(pixel, dab->behind);
        enum paint paint = paints_at(paints, at->x, at->y);
        if (legend_is_thing(paint) &&
            colour_is_within(pixel, paints->shades->of[paint], EXACT_DISTANCE))
            return paint;
        if (strength_of(contrast) < CORE_SHARE * strongest)
            continue;
        core = (struct contrast){core.light + contrast.light,
                                 vector_add(core.chroma, contrast.chroma)};
        count++;
    }
    core = (struct contrast){core.light / max_int(count, 1),
                             vector_scale(core.chroma, 1.0 / max_int(count, 1))};
    enum paint best = PAINT_SCENERY;
    double least = dab->count >= LEAST_PIXELS ? MOST_MISFIT : 0;
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        uint32_t shade = paints->shades->of[paint];
        double off = misfit(core, contrast_of(shade, dab->behind));
        if (legend_is_thing((enum paint)paint) && !image_is_clear(shade) && off < least) {
            least = off;
            best = (enum paint)paint;
        }
    }
    return best;
}

static void repaint(const struct dab *dab, struct paints *paints)
{
    double strongest = 0;
    for (int i = 0; i < dab->count; i++)
        strongest = max_real(strongest, strength_at(paints, dab, dab->points[i]));
    enum paint paint = identify(dab, paints, strongest);
    for (const struct point *at = dab->points; at < dab->points + dab->count; at++)
        paints_row(paints, at->y)[at->x] =
            (uint8_t)(strength_at(paints, dab, *at) >= EDGE_SHARE * strongest ? paint
                                                                              : PAINT_SCENERY);
}

static bool is_within_girder(const struct paints *paints, struct point at)
{
    bool has_top = false;
    bool has_bottom = false;
    for (int px = 1; px < PROBE_BODY_PX - 1; px++) {
        has_top |= paints_at(paints, at.x, at.y - px) == PAINT_GIRDER;
        has_bottom |= paints_at(paints, at.x, at.y + px) == PAINT_GIRDER;
    }
    return has_top && has_bottom;
}

static bool is_seed(const struct paints *paints, struct point at, bool is_noisy)
{
    enum paint paint = paints_at(paints, at.x, at.y);
    if (paint != PAINT_SCENERY || !is_noisy)
        return paint < PAINT_COUNT && is_free(paints, at);
    uint32_t pixel = image_row(paints->image, at.y)[at.x];
    for (int thing = 0; thing < PAINT_COUNT; thing++)
        if (legend_is_thing((enum paint)thing) && !image_is_clear(paints->shades->of[thing]) &&
            colour_is_within(pixel, paints->shades->of[thing], NOISY_DISTANCE))
            return !is_within_girder(paints, at);
    return false;
}

void dabs_identify(struct paints *paints, bool is_noisy)
{
    const struct image *image = paints->image;
    bool *seen = memory_zeroed((size_t)image->width * (size_t)image->height, sizeof *seen);
    struct dab dab;
    for (int pixel = 0; pixel < image->width * image->height; pixel++) {
        struct point at = {pixel % image->width, pixel / image->width};
        if (paints->cells[pixel] == PAINT_EMPTY || seen[pixel] || !is_seed(paints, at, is_noisy))
            continue;
        seen[pixel] = true;
        dab.points[0] = at;
        dab.count = 1;
        dab.behind = find_behind(paints, at);
        dab.box = (struct box){at.x, at.y, 1, 1};
        double least = EDGE_SHARE * strength_at(paints, &dab, at);
        if (flood(&dab, paints, seen, least) && !is_cut_off(&dab, paints, least))
            repaint(&dab, paints);
    }
    free(seen);
}

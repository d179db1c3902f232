#include "stage/edges.h"

#include "base/colour.h"
#include "base/memory.h"
#include "stage/dabs.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_EDGE_PX = 4,
    BEYOND_PX = 8, /* where what lies behind an edge is sampled: past a lattice's inside */
    BESIDE_PX = 9,
    NOISY_TOLERANCE = 36,
    VISIBLE_DISTANCE = 40, /* from the paper */
    NOISY_PERCENT = 3,
    NOTCH_PX = 3,
    LEAST_PALE_LADDER_PX = 10,
};

static const double STANDS_OUT = 0.45; /* of the paint's own contrast with what is behind it */
static const double BLEND_STRAY = 0.3, HUE_STRAY = 0.75;
static const double PALEST_LADDER = 0.22, PALE_STRAY = 0.46;

static const struct point UP = {0, -1}, DOWN = {0, 1}, LEFT = {-1, 0}, RIGHT = {1, 0};

static uint32_t pixel_at(const struct paints *paints, int x, int y)
{
    return image_holds(paints->image, x, y) ? image_row(paints->image, y)[x]
                                            : paints->shades->paper;
}

static bool is_alike(uint32_t a, uint32_t b, int distance)
{
    return image_is_clear(a | b) ? image_is_clear(a) == image_is_clear(b)
                                 : colour_is_within(a, b, distance);
}

bool edges_are_noisy(const struct paints *paints)
{
    const struct image *image = paints->image;
    int pairs = 0;
    int unequal = 0;
    for (int at = 1; at < image->width * image->height; at++)
        if (paints->cells[at] == PAINT_GIRDER && paints->cells[at - 1] == PAINT_GIRDER) {
            pairs++;
            unequal += image->pixels[at] != image->pixels[at - 1];
        }
    return unequal * 100 > pairs * NOISY_PERCENT;
}

/* A colour that stands in for the girder's in a noisy picture is only one sample of it. */
static bool is_girders_hue(const struct shades *shades, uint32_t pixel)
{
    uint32_t girder = shades->of[PAINT_GIRDER];
    if (girder == legend[PAINT_GIRDER].rgb || image_is_clear(pixel | shades->paper))
        return false;
    struct blend blend = colour_blend(pixel, shades->paper, girder);
    struct blend as_ladder = colour_blend(pixel, shades->paper, shades->of[PAINT_LADDER]);
    return blend.share >= STANDS_OUT && blend.stray <= HUE_STRAY * min_real(blend.share, 1) &&
           as_ladder.stray > as_ladder.share;
}

/* A girder's colour strays further in noise and in thin lines, but not over a whole area. */
static enum paint paint_with_slack(const struct paints *paints, int x, int y, bool is_noisy)
{
    const struct shades *shades = paints->shades;
    uint32_t pixel = pixel_at(paints, x, y);
    if (is_alike(pixel, shades->paper, VISIBLE_DISTANCE))
        return is_noisy && shades_paint(shades, shades->paper) == PAINT_EMPTY ? PAINT_EMPTY
                                                                              : PAINT_SCENERY;
    bool is_girder = (is_alike(pixel, shades->of[PAINT_GIRDER], NOISY_TOLERANCE) ||
                      (is_noisy && is_girders_hue(shades, pixel))) &&
                     !is_alike(pixel, pixel_at(paints, x, y - BESIDE_PX), LEGEND_TOLERANCE) &&
                     !is_alike(pixel, pixel_at(paints, x, y + BESIDE_PX), LEGEND_TOLERANCE);
    return is_girder ? PAINT_GIRDER : PAINT_SCENERY;
}

/* How much of a pixel is ladder, if it is a thin line of that colour over what is beside it. */
static double ladder_share(const struct paints *paints, int x, int y)
{
    uint32_t ladder = paints->shades->of[PAINT_LADDER];
    uint32_t pixel = pixel_at(paints, x, y);
    enum paint paint = paints_at(paints, x, y);
    if (paint == PAINT_LADDER)
        return 1;
    if (image_is_clear(pixel))
        return pixel != IMAGE_CLEAR && is_alike(pixel & IMAGE_RGB, ladder, VISIBLE_DISTANCE) ? 0.5
                                                                                             : 0;
    if (paint != PAINT_SCENERY)
        return 0;
    uint32_t left = pixel_at(paints, x - BESIDE_PX, y);
    uint32_t right = pixel_at(paints, x + BESIDE_PX, y);
    uint32_t behind = is_alike(left, right, LEGEND_TOLERANCE) ? left : paints->shades->paper;
    if (image_is_clear(behind))
        return is_alike(pixel, ladder, VISIBLE_DISTANCE);
    if (is_alike(pixel, left, LEGEND_TOLERANCE / 2) || is_alike(pixel, right, LEGEND_TOLERANCE / 2))
        return 0;
    struct blend blend = colour_blend(pixel, behind, ladder);
    return blend.stray <= PALE_STRAY * blend.share ? min_real(blend.share, 1) : 0;
}

/* The rim of a green or a blue marker may pass for pale ladder, but is too small to be one. */
static void drop_small_ladders(struct paints *paints)
{
    for (struct blob_walk walk = paints_walk(paints, PAINT_LADDER); blob_next(&walk);)
        for (int i = 0; i < walk.blob.count && walk.blob.box.height < LEAST_PALE_LADDER_PX; i++) {
            struct point at = walk.blob.points[i];
            paints_row(paints, at.y)[at.x] =
                (uint8_t)shades_paint(paints->shades, pixel_at(paints, at.x, at.y));
        }
}

/* Rails and rungs are so thin that smoothing leaves none of their colour pure. As for any blurred
 * line, they are where the colour is at least half as strong as it gets nearby. */
static void find_pale_ladders(struct paints *paints)
{
    const struct image *image = paints->image;
    float *shares = memory_zeroed((size_t)image->width * (size_t)image->height, sizeof *shares);
    for (int at = 0; at < image->width * image->height; at++)
        shares[at] = (float)ladder_share(paints, at % image->width, at / image->width);
    for (int at = 0; at < image->width * image->height; at++) {
        bool is_ladder = shares[at] >= PALEST_LADDER;
        for (int i = 0; is_ladder && i < 9; i++) {
            struct point next = {at % image->width + i % 3 - 1, at / image->width + i / 3 - 1};
            is_ladder = !image_holds(image, next.x, next.y) ||
                        shares[at] >= STANDS_OUT * shares[next.y * image->width + next.x];
        }
        paints->cells[at] = is_ladder ? PAINT_LADDER : paints->cells[at];
    }
    free(shares);
    drop_small_ladders(paints);
}

/* The pixels that follow a paint's last one in some direction, up to the next paint. */
struct edge {
    enum paint paint, next_paint; /* the next is PAINT_EMPTY if none comes soon */
    bool is_downward;
    int length;
    uint32_t pixels[BEYOND_PX];
    uint32_t behind;
};

static struct edge find_edge(const struct paints *paints, struct point from, struct point step)
{
    struct edge edge = {.paint = paints_at(paints, from.x, from.y),
                        .next_paint = PAINT_EMPTY,
                        .is_downward = step.y > 0,
                        .behind = paints->shades->paper};
    for (; edge.length < BEYOND_PX; edge.length++) {
        from = (struct point){from.x + step.x, from.y + step.y};
        if (!image_holds(paints->image, from.x, from.y))
            return edge;
        if (paints_at(paints, from.x, from.y) < PAINT_COUNT) {
            edge.next_paint = paints_at(paints, from.x, from.y);
            return edge;
        }
        edge.pixels[edge.length] = pixel_at(paints, from.x, from.y);
    }
    edge.behind = edge.pixels[BEYOND_PX - 1];
    return edge;
}

static bool stands_out(uint32_t pixel, uint32_t behind, uint32_t shade)
{
    if (image_is_clear(pixel | behind))
        return !image_is_clear(pixel);
    struct blend blend = colour_blend(pixel, behind, shade);
    return blend.share * blend.share + blend.stray * blend.stray >= STANDS_OUT * STANDS_OUT;
}

/* Whether a pixel is mostly `shade`, mixed with `other`. */
static bool is_mostly(uint32_t pixel, uint32_t shade, uint32_t other)
{
    if (image_is_clear(pixel | other))
        return is_alike(pixel, shade, VISIBLE_DISTANCE);
    struct blend blend = colour_blend(pixel, other, shade);
    return blend.share >= STANDS_OUT && blend.stray <= BLEND_STRAY;
}

/* Between a ladder and a girder, whatever is not paper joins them. */
static bool is_seam(const struct edge *edge)
{
    bool joins = (edge->paint == PAINT_LADDER && legend_is_solid(edge->next_paint)) ||
                 (edge->next_paint == PAINT_LADDER && legend_is_solid(edge->paint));
    for (int i = 0; i < edge->length; i++)
        joins = joins && !is_alike(edge->pixels[i], edge->behind, VISIBLE_DISTANCE);
    return joins;
}

/* How many of an edge's pixels are blends of its paint. */
static int count_blended(const struct shades *shades, const struct edge *edge)
{
    uint32_t shade = shades->of[edge->paint];
    bool is_between = edge->next_paint < PAINT_COUNT && edge->next_paint != edge->paint;
    uint32_t other = is_between ? shades->of[edge->next_paint] : edge->behind;
    int count = 0;
    while (count < min_int(edge->length, WIDEST_EDGE_PX) &&
           stands_out(edge->pixels[count], edge->behind, shade) &&
           (is_mostly(edge->pixels[count], shade, other) ||
            (edge->length > 2 && is_mostly(edge->pixels[count], shade, edge->behind))))
        count++;
    return count;
}

/* How many belong to it as shading or an outline: a narrow band that stands out, in any colour. */
static int count_banded(const struct shades *shades, const struct edge *edge)
{
    if (is_seam(edge) &&
        edge->length <=
            (edge->is_downward && legend_is_solid(edge->paint) ? BEYOND_PX : WIDEST_EDGE_PX + 1))
        return edge->length;
    int count = 0;
    while (count < edge->length &&
           !is_alike(edge->pixels[count], shades->paper, VISIBLE_DISTANCE) &&
           stands_out(edge->pixels[count], edge->behind, shades->of[edge->paint]))
        count++;
    return count <= WIDEST_EDGE_PX ? count : 0;
}

/* Calls `visit` for each edge that faces one way. */
static void for_each_edge(struct paints *paints, struct point step, void *context,
                          void (*visit)(struct paints *, struct point, const struct edge *, void *))
{
    const struct image *image = paints->image;
    struct paints before = paints_copy(paints);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            if (paints_row(&before, y)[x] >= PAINT_COUNT ||
                paints_at(&before, x + step.x, y + step.y) < PAINT_COUNT)
                continue;
            struct edge edge = find_edge(&before, (struct point){x, y}, step);
            if (edge.length > 0)
                visit(paints, (struct point){x, y}, &edge, context);
        }
    paints_free(&before);
}

struct growth {
    struct point step;
    bool takes_bands;
    int tops, rimmed_tops; /* of girders: all, and those with a band of another colour */
};

static bool is_top(const struct growth *growth, const struct edge *edge)
{
    return growth->step.y < 0 && legend_is_solid(edge->paint);
}

static void count_rim(struct paints *paints, struct point at, const struct edge *edge,
                      void *context)
{
    (void)at;
    struct growth *growth = context;
    growth->tops += is_top(growth, edge);
    growth->rimmed_tops += is_top(growth, edge) && count_blended(paints->shades, edge) == 0 &&
                           count_banded(paints->shades, edge) > 0;
}

/* What stands on a girder must not become a kerb, so a top takes only a rim that most tops have,
 * and no more of it than a step. Things are left as they are. */
static void grow(struct paints *paints, struct point at, const struct edge *edge, void *context)
{
    const struct growth *growth = context;
    if (legend_is_thing(edge->paint))
        return;
    int count = count_blended(paints->shades, edge);
    if (growth->takes_bands) {
        count = count_banded(paints->shades, edge);
        if (is_top(growth, edge))
            count = count > 0 && growth->rimmed_tops > growth->tops / 2;
        else if (edge->paint == PAINT_LADDER && edge->next_paint == PAINT_LADDER)
            count = count == edge->length ? count : 0;
    }
    for (int i = 1; i <= count; i++)
        paints_row(paints, at.y + i * growth->step.y)[at.x + i * growth->step.x] =
            (uint8_t)edge->paint;
}

/* What is left of a blend would be drawn as a halo. */
static void clear_halo(struct paints *paints, struct point at, const struct edge *edge,
                       void *context)
{
    const struct point *step = context;
    if (shades_paint(paints->shades, edge->behind) == PAINT_EMPTY &&
        !stands_out(edge->pixels[0], edge->behind, paints->shades->of[edge->paint]))
        paints_row(paints, at.y + step->y)[at.x + step->x] = PAINT_EMPTY;
}

/* Edges that fall near a threshold come out ragged. Fills the notches in a girder's top or
 * underside that are not plain paper, and shaves the bumps that are not plain girder. */
static void level_row(struct paints *paints, int y, int inward)
{
    const struct image *image = paints->image;
    uint8_t *row = paints_row(paints, y);
    for (int x = 1, end = 1; x < image->width; x = end) {
        bool is_girder = row[x] == PAINT_GIRDER;
        bool is_doubtful = true;
        for (; end < image->width && (row[end] == PAINT_GIRDER) == is_girder; end++) {
            uint32_t pixel = image_row(image, y)[end];
            is_doubtful =
                is_doubtful && paints_at(paints, end, y + inward) == PAINT_GIRDER &&
                (is_girder ? shades_paint(paints->shades, pixel) != PAINT_GIRDER
                           : row[end] >= PAINT_COUNT &&
                                 !is_alike(pixel, paints->shades->paper, LEGEND_TOLERANCE));
        }
        if (is_doubtful && end - x <= NOTCH_PX && end < image->width && x > 1)
            memset(row + x, is_girder ? row[x - 1] : PAINT_GIRDER, (size_t)(end - x));
    }
}

static void give_slack(struct paints *paints, bool is_noisy)
{
    for (int y = 0; y < paints->image->height; y++)
        for (int x = 0; x < paints->image->width; x++)
            if (paints_row(paints, y)[x] == PAINT_SCENERY)
                paints_row(paints, y)[x] = (uint8_t)paint_with_slack(paints, x, y, is_noisy);
}

void edges_absorb(struct paints *paints, bool is_noisy)
{
    struct point steps[] = {UP, DOWN, LEFT, RIGHT};
    give_slack(paints, is_noisy);
    find_pale_ladders(paints);
    struct growth growth = {.step = UP};
    for_each_edge(paints, UP, &growth, count_rim);
    for (int i = 0; i < 2 * COUNT_OF(steps); i++) {
        growth.step = steps[i % COUNT_OF(steps)];
        growth.takes_bands = i >= COUNT_OF(steps);
        for_each_edge(paints, growth.step, &growth, grow);
    }
    for (int y = paints->image->height - 1; y >= 0; y--)
        level_row(paints, y, 1);
    for (int y = 0; y < paints->image->height; y++)
        level_row(paints, y, -1);
    dabs_identify(paints, is_noisy);
    for (int i = 0; i < COUNT_OF(steps); i++)
        for_each_edge(paints, steps[i], &steps[i], clear_halo);
}

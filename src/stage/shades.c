#include "stage/shades.h"

#include "base/colour.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    SIMILAR_DISTANCE = 72, /* a colour this near may stand in for girder, ladder or ground */
    STOCK_DISTANCE = 6,
    FADE_DISTANCE = 8, /* between neighbours in a gradient */
    STRAY_PIXELS = 8,  /* fewer than this of a colour do not make it the picture's own */
    LEAST_FLOOR_PX = 16,
    WIDEST_LADDER_PX = 24,
    LEAST_COURSE_PX = 400,
    GROUND_PER_GIRDER = 50, /* with this much more ground, and no ladders, it is a course */
    SKY_COLUMNS = 9,
    LEAST_SKY_PX = 96,
    WHITE = 0xFFFFFF,
};

static const double DIMMEST_SHARE = 0.4, DIMMED_STRAY = 0.36;
static const int largest_stock_marker_px[GAME_COUNT] = {[GAME_GIRDERS] = 12, [GAME_HILLS] = 32};

/* What the choosing looks at. */
struct choice {
    struct shades *shades;
    const struct image *image;
    const struct census *census;
    struct notes *notes;
};

static bool matches(uint32_t pixel, uint32_t shade)
{
    return !image_is_clear(pixel | shade) && colour_is_within(pixel, shade, LEGEND_TOLERANCE);
}

static bool fades(const struct image *image, int x, int y)
{
    uint32_t above = image_row(image, y - 1)[x];
    uint32_t below = image_row(image, y)[x];
    return !image_is_clear(above | below) && colour_is_within(above, below, FADE_DISTANCE);
}

/* Whether the column's first stretch of a colour has no edge of its own: it comes from the top of
 * the picture or out of a gradient, and goes on into a gradient or down to the ground. */
static bool is_sky_at(const struct image *image, int x, uint32_t rgb)
{
    int top = 0;
    while (top < image->height && !matches(image_row(image, top)[x], rgb))
        top++;
    int end = top;
    while (end < image->height && matches(image_row(image, end)[x], rgb))
        end++;
    if (end == image->height || (top > 0 && !fades(image, x, top)))
        return false;
    uint32_t next = image_row(image, min_int(end + 2, image->height - 1))[x];
    return fades(image, x, end) ||
           (!image_is_clear(next) &&
            colour_is_within(next, legend[PAINT_GROUND].rgb, SIMILAR_DISTANCE / 2));
}

static bool is_sky(const struct image *image, uint32_t rgb)
{
    int columns = 0;
    for (int i = 0; i < SKY_COLUMNS; i++)
        columns += is_sky_at(image, image->width * (2 * i + 1) / (2 * SKY_COLUMNS), rgb);
    return columns > SKY_COLUMNS / 2;
}

/* Noise leaves pixels of almost any colour, but never a stretch of girder. */
static bool is_lacking(const struct census *census, enum paint paint)
{
    const struct bin *bin = &census->known[paint];
    return bin->pixels < STRAY_PIXELS ||
           (paint == PAINT_GIRDER && bin->pixels < census->pixels / 1000 &&
            bin->longest_run_px < 3);
}

static bool is_stock(uint32_t rgb, enum paint paint)
{
    for (int i = 0; i < LEGEND_MOST_STOCK && legend[paint].stock[i]; i++)
        if (colour_is_within(rgb, legend[paint].stock[i], STOCK_DISTANCE))
            return true;
    return false;
}

static const struct bin *stock_bin(const struct census *census, enum paint paint)
{
    for (int i = 0; i < census->other_count && census->others[i].pixels >= STRAY_PIXELS; i++)
        if (is_stock(census->others[i].rgb, paint))
            return &census->others[i];
    return NULL;
}

/* Ground lies on the picture's bottom edge, girders leave most of it free, and ladders more. */
static bool may_be(const struct choice *choice, const struct bin *bin, enum paint paint)
{
    if (paint == PAINT_GROUND)
        return bin->box.y + bin->box.height == choice->image->height && bin->box.y > 0 &&
               bin->box.width >= LEAST_COURSE_PX && bin->pixels > choice->census->pixels / 50;
    return bin->pixels < choice->census->pixels / (paint == PAINT_LADDER ? 4 : 2);
}

/* Smoothing dims a thin girder, and mixes it with the paper. */
static bool is_like(const struct choice *choice, const struct bin *bin, enum paint paint)
{
    uint32_t paper = choice->shades->paper;
    struct blend blend = colour_blend(bin->rgb, paper, legend[paint].rgb);
    return colour_is_within(bin->rgb, legend[paint].rgb, SIMILAR_DISTANCE) ||
           (paint == PAINT_GIRDER && !image_is_clear(paper) &&
            bin->longest_run_px >= LEAST_FLOOR_PX && blend.share >= DIMMEST_SHARE &&
            blend.stray <= DIMMED_STRAY * blend.share);
}

/* For a material that the picture lacks: the commonest colour like it, or else a stock colour. */
static const struct bin *stand_in(const struct choice *choice, enum paint paint)
{
    const struct census *census = choice->census;
    if (!is_lacking(census, paint))
        return NULL;
    for (int i = 0; i < census->other_count && census->others[i].pixels >= STRAY_PIXELS; i++)
        if (is_like(choice, &census->others[i], paint) && may_be(choice, &census->others[i], paint))
            return &census->others[i];
    const struct bin *stock = stock_bin(census, paint);
    bool fits = stock && may_be(choice, stock, paint) &&
                (paint == PAINT_LADDER ? stock->longest_run_px <= WIDEST_LADDER_PX
                                       : stock->longest_run_px >= 2 * LEAST_FLOOR_PX);
    return fits ? stock : NULL;
}

static bool refuse(const struct census *census, struct error *error)
{
    enum { NAMED = 3 };
    struct bin all[PAINT_COUNT + NAMED] = {0};
    for (int i = 0; i < PAINT_COUNT; i++)
        all[i] = census->known[i];
    for (int i = 0; i < min_int(NAMED, census->other_count); i++)
        all[PAINT_COUNT + i] = census->others[i];
    qsort(all, COUNT_OF(all), sizeof all[0], census_commonest_first);
    char colours[64] = "it is all transparent";
    for (int i = 0, used = 0; i < NAMED && all[i].pixels > 0; i++)
        used += snprintf(colours + used, sizeof colours - (size_t)used, "%s#%06X",
                         i == 0 ? "its commonest colours are " : ", ", all[i].rgb);
    return error_set(error, "not a stage: no girders (%s); paint girders #%06X, or hills #%06X",
                     colours, legend[PAINT_GIRDER].rgb, legend[PAINT_GROUND].rgb);
}

/* The pixels of the commonest colour that is not the legend's, with its noise; or the clear ones.
 */
static int count_paper(const struct census *census, uint32_t *paper)
{
    int pixels = 0;
    for (int i = 0; i < census->other_count; i++)
        pixels +=
            matches(census->others[i].rgb, census->others[0].rgb) ? census->others[i].pixels : 0;
    *paper = pixels > census->clear_pixels ? census->others[0].rgb : IMAGE_CLEAR;
    return max_int(pixels, census->clear_pixels);
}

/* A drawing of a stage is mostly paper, or has ladders and room for a sky. A photograph or a
 * gradient with some pink in it has neither. */
static const struct bin *stand_in_for_girders(const struct choice *choice)
{
    const struct census *census = choice->census;
    const struct bin *bin = stand_in(choice, PAINT_GIRDER);
    bool has_ladders = !is_lacking(census, PAINT_LADDER) || stand_in(choice, PAINT_LADDER);
    bool is_drawing = count_paper(census, &(uint32_t){0}) > census->pixels / 5 * 3 ||
                      (bin && is_like(choice, bin, PAINT_GIRDER) && has_ladders &&
                       choice->image->width >= LEAST_SKY_PX);
    return is_drawing ? bin : NULL;
}

static bool is_course(const struct choice *choice, const struct bin *girders,
                      const struct bin *ground)
{
    if (!girders || !ground)
        return ground != NULL;
    if (ground->box.width < LEAST_COURSE_PX)
        return false;
    if (is_sky(choice->image, girders->rgb))
        return true;
    bool has_ladders = !is_lacking(choice->census, PAINT_LADDER);
    bool stands_in = girders != &choice->census->known[PAINT_GIRDER];
    return girders->longest_run_px < LEAST_FLOOR_PX ||
           (!has_ladders && girders->pixels < ground->pixels / (stands_in ? 1 : GROUND_PER_GIRDER));
}

static void take_stand_in(const struct choice *choice, enum paint paint, const struct bin *bin)
{
    if (!bin || bin == &choice->census->known[paint])
        return;
    choice->shades->of[paint] = bin->rgb;
    notes_add(choice->notes, NOTE_WARNING,
              "#%06X stands in for the %s colour #%06X, as at x=%d y=%d", bin->rgb,
              legend[paint].name, legend[paint].rgb, bin->place.x, bin->place.y);
}

/* Only a loose colour is looked for in blurred dabs, or warned of when it is nearly there. */
static bool is_in_use(const struct choice *choice, enum paint paint)
{
    return legend[paint].used_by[choice->shades->game] &&
           (legend[paint].is_loose || choice->census->known[paint].pixels > 0);
}

static bool choose_game(const struct choice *choice, struct error *error)
{
    const struct census *census = choice->census;
    const struct bin *pink = &census->known[PAINT_GIRDER];
    const struct bin *girders =
        is_lacking(census, PAINT_GIRDER) ? stand_in_for_girders(choice) : pink;
    const struct bin *ground = is_lacking(census, PAINT_GROUND) ? stand_in(choice, PAINT_GROUND)
                                                                : &census->known[PAINT_GROUND];
    if (!girders && !ground)
        return refuse(census, error);
    bool is_hills = is_course(choice, girders, ground);
    choice->shades->game = is_hills ? GAME_HILLS : GAME_GIRDERS;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        choice->shades->of[paint] =
            is_in_use(choice, (enum paint)paint) ? legend[paint].rgb : IMAGE_CLEAR;
    take_stand_in(choice, is_hills ? PAINT_GROUND : PAINT_GIRDER, is_hills ? ground : girders);
    if (!is_hills)
        take_stand_in(choice, PAINT_LADDER, stand_in(choice, PAINT_LADDER));
    else if (pink->pixels > 0)
        notes_add(choice->notes, NOTE_WARNING,
                  "#%06X at x=%d y=%d (%d px) is the girder colour, which on a course is scenery",
                  pink->rgb, pink->place.x, pink->place.y, pink->pixels);
    return true;
}

static void ignore_skies(const struct choice *choice)
{
    for (int paint = 0; choice->shades->game == GAME_HILLS && paint < PAINT_COUNT; paint++) {
        const struct bin *bin = &choice->census->known[paint];
        if (paint == PAINT_GROUND || legend[paint].is_marker ||
            !legend[paint].used_by[GAME_HILLS] || bin->pixels == 0 ||
            !is_sky(choice->image, legend[paint].rgb))
            continue;
        choice->shades->of[paint] = IMAGE_CLEAR;
        notes_add(choice->notes, NOTE_WARNING,
                  "#%06X at x=%d y=%d is like the %s colour #%06X, but is taken for sky", bin->rgb,
                  bin->place.x, bin->place.y, legend[paint].name, legend[paint].rgb);
    }
}

static const struct bin *stock_marker(const struct choice *choice, enum paint paint)
{
    const struct bin *bin = stock_bin(choice->census, paint);
    bool is_free = bin && legend_is_thing(paint) &&
                   choice->shades->of[paint] == legend[paint].rgb &&
                   choice->census->known[paint].pixels == 0 &&
                   shades_paint(choice->shades, bin->rgb) == PAINT_SCENERY;
    int most_px = largest_stock_marker_px[choice->shades->game];
    bool is_single = paint == PAINT_START || paint == PAINT_GOAL;
    return is_free && (!is_single || max_int(bin->box.width, bin->box.height) <= most_px) ? bin
                                                                                          : NULL;
}

/* Scenery is painted in stock colours too. The sign that the markers were is one small dab each for
 * the start and the goal, of which one may be in the legend's own colour. */
static void take_stock_markers(const struct choice *choice)
{
    static const enum paint signs[] = {PAINT_START, PAINT_GOAL};
    int stock = 0;
    int known = 0;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        stock += stock_marker(choice, signs[i]) != NULL;
        known += choice->census->known[signs[i]].pixels > 0;
    }
    for (int i = 0; i < COUNT_OF(signs) && stock + known < COUNT_OF(signs); i++) {
        const struct bin *bin = stock_marker(choice, signs[i]);
        if (bin && !colour_is_within(bin->rgb, legend[signs[i]].rgb, LEGEND_NEAR_MISS))
            notes_add(choice->notes, NOTE_WARNING,
                      "#%06X at x=%d y=%d is scenery; the %s colour is #%06X", bin->rgb,
                      bin->place.x, bin->place.y, legend[signs[i]].name, legend[signs[i]].rgb);
    }
    if (stock == 0 || stock + known < COUNT_OF(signs))
        return;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        take_stand_in(choice, (enum paint)paint, stock_marker(choice, (enum paint)paint));
}

static bool is_on_white(const struct census *census)
{
    int white = 0;
    for (int i = 0; i < census->other_count; i++)
        white += matches(census->others[i].rgb, WHITE) ? census->others[i].pixels : 0;
    return white > census->pixels / 5;
}

bool shades_choose(struct shades *shades, const struct image *image, const struct census *census,
                   struct notes *notes, struct error *error)
{
    const struct choice choice = {shades, image, census, notes};
    *shades = (struct shades){.is_on_white = is_on_white(census)};
    count_paper(census, &shades->paper);
    if (!choose_game(&choice, error))
        return false;
    ignore_skies(&choice);
    take_stock_markers(&choice);
    return true;
}

enum paint shades_paint(const struct shades *shades, uint32_t pixel)
{
    if (image_is_clear(pixel) || matches(pixel, 0) ||
        (shades->is_on_white && matches(pixel, WHITE)))
        return PAINT_EMPTY;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (!image_is_clear(shades->of[paint]) &&
            colour_is_within(pixel, shades->of[paint], legend_tolerance((enum paint)paint)))
            return (enum paint)paint;
    return PAINT_SCENERY;
}

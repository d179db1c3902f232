#include "stage/lookalikes.h"

#include "base/colour.h"

#include <limits.h>
#include <string.h>

enum {
    EXACT_DISTANCE = 3,
    FRINGE_PX = 2, /* smoothing mixes colours this far from an edge */
    SPECK_PIXELS = 2,
    LEAST_MACHINE_PX = 6,
    LEAST_MISS_PIXELS = 4,
    LEAST_LADDER_PX = 12,
    WIDEST_LADDER_PX = 16,
};

/* For things, by game. */
static const struct {
    struct point most_px;
    int usual_px;      /* a larger one is kept, with a warning */
    int highest_px;    /* above the ground */
    bool floats_items; /* so that only the start and the goal need be near the ground */
} limits[GAME_COUNT] = {
    [GAME_GIRDERS] = {{32, 32}, 12, 32, false},
    [GAME_HILLS] = {{56, INT_MAX}, 56, 100, true},
};

static uint32_t mean_colour(const struct image *image, const struct blob *blob)
{
    uint32_t mean = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint64_t sum = (uint64_t)blob->count / 2;
        for (int i = 0; i < blob->count; i++)
            sum += image_row(image, blob->points[i].y)[blob->points[i].x] >> shift & 0xFF;
        mean |= (uint32_t)(sum / (uint64_t)max_int(blob->count, 1)) << shift;
    }
    return mean;
}

/* Where two colours were blended, the mix may be a third of the legend's. */
static bool is_fringe(const struct paints *paints, const struct blob *blob)
{
    for (int i = 0; i < blob->count; i++)
        if (!paints_are_near(paints, blob->points[i], FRINGE_PX, (enum paint)blob->cell))
            return false;
    return true;
}

static bool is_too_high(const struct paints *paints, const struct blob *blob)
{
    enum paint paint = (enum paint)blob->cell;
    enum game_kind game = paints->shades->game;
    bool must_rest = legend_is_thing(paint)
                         ? !limits[game].floats_items || paint == PAINT_START || paint == PAINT_GOAL
                         : paint == PAINT_ROCK;
    for (int i = 0; must_rest && paint == PAINT_ROCK && i < blob->count;
         i++) /* a bridge or a roof */
        must_rest = !paints_are_near(paints, blob->points[i], 1, paint) && blob->points[i].y > 0;
    if (!must_rest)
        return false;
    struct point at = {box_centre(blob->box).x, blob->box.y + blob->box.height};
    for (int px = 0; px <= limits[game].highest_px; px++)
        if (legend_is_solid(paints_at(paints, at.x, at.y + px)))
            return false;
    return true;
}

static bool is_too_large(const struct paints *paints, const struct blob *blob)
{
    struct point most = legend_is_thing((enum paint)blob->cell)
                            ? limits[paints->shades->game].most_px
                            : legend[blob->cell].most_px;
    struct box box = blob->box;
    bool is_outline = blob->count < box.width * box.height / 2; /* or a sloping belt */
    return most.x > 0 && (box.width > most.x || box.height > most.y) &&
           (legend_is_thing((enum paint)blob->cell) || !is_outline);
}

/* What there is to say of a blob, or NULL. */
static const char *weigh(const struct paints *paints, const struct blob *blob, bool is_exact,
                         bool *is_scenery)
{
    enum paint paint = (enum paint)blob->cell;
    *is_scenery = !is_exact;
    bool is_sliver =
        !legend_is_thing(paint) && (blob->box.width < LEAST_MACHINE_PX || blob->box.height == 1);
    if (!is_exact && legend[paint].is_marker && (is_sliver || is_fringe(paints, blob)))
        return NULL;
    if (!is_exact && is_too_large(paints, blob))
        return "too large for one, so it is scenery";
    if (!is_exact && is_too_high(paints, blob))
        return "far above the ground, so it is scenery";
    *is_scenery = false;
    if (legend[paint].is_marker && blob->count <= SPECK_PIXELS)
        return "counts as one; rub it out if it is a speck";
    bool is_large = blob->box.width > limits[paints->shades->game].usual_px;
    return !is_exact && legend_is_thing(paint) && is_large
               ? "counts as one; repaint it if it is scenery"
               : NULL;
}

void lookalikes_drop(struct paints *paints, struct notes *notes)
{
    int noted = 0;
    struct blob_walk walk = paints_walk_markers(paints);
    walk.groups[PAINT_LADDER] = PAINT_LADDER + 1;
    walk.groups[PAINT_ROCK] = PAINT_ROCK + 1;
    while (blob_next(&walk)) {
        const struct blob *blob = &walk.blob;
        const struct legend_entry *entry = &legend[blob->cell];
        uint32_t rgb = mean_colour(paints->image, blob);
        bool is_exact = colour_is_within(rgb, entry->rgb, EXACT_DISTANCE);
        bool is_scenery = false;
        const char *remark = weigh(paints, blob, is_exact, &is_scenery);
        if (remark && noted++ < NOTES_MOST_ALIKE)
            notes_add(notes, NOTE_WARNING, "#%06X at x=%d y=%d (%dx%d) is %sthe %s colour, %s %s",
                      rgb, blob->box.x, blob->box.y, blob->box.width, blob->box.height,
                      is_exact ? "" : "nearly ", entry->name, is_scenery ? "but" : "and", remark);
        if (is_scenery)
            paints_fill(paints, blob, PAINT_SCENERY);
    }
}

void lookalikes_drop_if_unmarked(struct paints *paints)
{
    size_t count = (size_t)paints->image->width * (size_t)paints->image->height;
    if (memchr(paints->cells, PAINT_START, count) && memchr(paints->cells, PAINT_GOAL, count))
        return;
    for (struct blob_walk walk = paints_walk_markers(paints); blob_next(&walk);)
        if (!colour_is_within(mean_colour(paints->image, &walk.blob), legend[walk.blob.cell].rgb,
                              LEGEND_TOLERANCE / 2))
            paints_fill(paints, &walk.blob, PAINT_SCENERY);
}

static struct point middle_of(const struct bin *bin)
{
    return (struct point){bin->place.x + bin->longest_run_px / 2, bin->place.y};
}

static enum paint nearly_paint(const struct paints *paints, const struct bin *bin)
{
    struct point at = middle_of(bin);
    if (bin->pixels < LEAST_MISS_PIXELS || paints_at(paints, at.x, at.y) != PAINT_SCENERY ||
        shades_paint(paints->shades, bin->rgb) != PAINT_SCENERY ||
        (paints_are_near(paints, at, FRINGE_PX, PAINT_EMPTY) &&
         paints_are_near(paints, (struct point){at.x, at.y + 2 * FRINGE_PX}, FRINGE_PX,
                         PAINT_EMPTY)))
        return PAINT_SCENERY;
    enum paint nearest = PAINT_SCENERY;
    for (int paint = 0, least = LEGEND_NEAR_MISS + 1; paint < PAINT_COUNT; paint++) {
        uint32_t shade = paints->shades->of[paint];
        if (!image_is_clear(shade) && colour_distance(bin->rgb, shade) < least) {
            least = colour_distance(bin->rgb, shade);
            nearest = (enum paint)paint;
        }
    }
    return nearest;
}

/* Whether the colour runs down a narrow strip, from one girder to the next. */
static bool joins_girders(const struct paints *paints, const struct bin *bin)
{
    if (bin->longest_run_px > WIDEST_LADDER_PX || bin->pixels < 2 * LEAST_LADDER_PX)
        return false;
    struct point at = bin->place;
    int length = 0;
    for (int direction = -1; direction <= 1; direction += 2) {
        int y = at.y;
        while (paints_at(paints, at.x, y) == PAINT_SCENERY &&
               colour_is_within(image_row(paints->image, y)[at.x], bin->rgb, LEGEND_TOLERANCE))
            y += direction;
        length += direction * (y - at.y);
        if (!legend_is_solid(paints_at(paints, at.x, y + direction * FRINGE_PX)) &&
            !legend_is_solid(paints_at(paints, at.x, y)))
            return false;
    }
    return length >= LEAST_LADDER_PX;
}

void lookalikes_note_scenery(const struct paints *paints, const struct census *census,
                             struct notes *notes)
{
    for (int i = 0, noted = 0; i < census->other_count && noted < NOTES_MOST_ALIKE; i++) {
        const struct bin *bin = &census->others[i];
        enum paint paint = nearly_paint(paints, bin);
        int before = notes->count;
        if (paint != PAINT_SCENERY)
            notes_add(notes, NOTE_WARNING,
                      "#%06X at x=%d y=%d (%d px) is scenery, but nearly the %s colour #%06X",
                      bin->rgb, bin->place.x, bin->place.y, bin->pixels, legend[paint].name,
                      paints->shades->of[paint]);
        else if (paints->shades->game == GAME_GIRDERS && joins_girders(paints, bin))
            notes_add(notes, NOTE_SUSPECT,
                      "#%06X at x=%d y=%d joins two girders, but is scenery; ladders are #%06X",
                      bin->rgb, bin->place.x, bin->place.y, paints->shades->of[PAINT_LADDER]);
        noted += notes->count - before;
    }
}

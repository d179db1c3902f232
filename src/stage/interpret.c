#include "stage/interpret.h"

#include "base/colour.h"
#include "base/memory.h"
#include "stage/edges.h"
#include "stage/enlargement.h"
#include "stage/lookalikes.h"
#include "stage/mend.h"

#include <stdlib.h>

enum { STRIP_PX = 256, LEAST_BLOCKY_ROWS = 16 };

static const double LOOKS_ENLARGED = 1.75;

static void set_scenery(struct stage *stage, int x, int y, uint8_t colour)
{
    if (!stage->scenery)
        stage->scenery = memory_zeroed((size_t)stage->grid.right, (size_t)stage->grid.height);
    stage->scenery[(ptrdiff_t)x * stage->grid.height + y] = colour;
}

/* Rows are read a strip at a time, so that the columns being written stay in the cache. */
static void fill_strip(struct stage *stage, const struct paints *paints, int left, int right)
{
    uint32_t pixel = 0;
    uint8_t colour = colour_to_xterm(pixel);
    uint8_t *first_column = grid_column(&stage->grid, left);
    for (int y = 0, height = stage->grid.height; y < height; y++) {
        const uint8_t *row = paints_row(paints, y);
        for (int x = left; x < right; x++) {
            if (row[x] < PAINT_COUNT) {
                first_column[(ptrdiff_t)(x - left) * height + y] = (uint8_t)legend[row[x]].material;
            } else if (row[x] == PAINT_SCENERY) {
                if (image_row(paints->image, y)[x] != pixel)
                    colour = colour_to_xterm(pixel = image_row(paints->image, y)[x]);
                set_scenery(stage, x, y, colour);
            }
        }
    }
}

struct found_marker {
    struct marker marker;
    struct point first;
};

static int leftmost_first(const void *a, const void *b)
{
    struct point first = ((const struct found_marker *)a)->first;
    struct point second = ((const struct found_marker *)b)->first;
    return first.x != second.x ? first.x - second.x : first.y - second.y;
}

static bool take_markers(struct stage *stage, const struct paints *paints, struct error *error)
{
    struct found_marker found[STAGE_MOST_MARKERS];
    int count = 0;
    for (struct blob_walk walk = paints_walk_markers(paints); blob_next(&walk); count++) {
        const struct blob *blob = &walk.blob;
        if (count == STAGE_MOST_MARKERS) {
            error_set(error,
                      "too many markers: the most is %d, and the %s at x=%d y=%d is one more",
                      STAGE_MOST_MARKERS, legend[blob->cell].name, blob->box.x, blob->box.y);
            blob_stop(&walk);
            return false;
        }
        found[count] = (struct found_marker){{(enum paint)blob->cell, blob->box}, blob->points[0]};
    }
    qsort(found, (size_t)count, sizeof *found, leftmost_first);
    stage->markers = memory_zeroed((size_t)count, sizeof *stage->markers);
    for (; stage->marker_count < count; stage->marker_count++)
        stage->markers[stage->marker_count] = found[stage->marker_count].marker;
    return true;
}

static bool build(struct stage *stage, struct paints *paints, struct fit *fit, struct error *error)
{
    const struct image *image = paints->image;
    lookalikes_drop(paints, &stage->notes);
    stage->game = paints->shades->game;
    stage->grid = grid_make(image->width, image->height);
    for (int x = 0; x < image->width; x += STRIP_PX)
        fill_strip(stage, paints, x, min_int(x + STRIP_PX, image->width));
    if (!take_markers(stage, paints, error))
        return false;
    for (int i = 0; i < stage->marker_count; i++)
        if (legend_is_thing(stage->markers[i].paint))
            mend_under_marker(&stage->grid, stage->markers[i].box);
    if (stage->game == GAME_GIRDERS)
        *fit = mend_girders(&stage->grid);
    else
        mend_course(&stage->grid);
    stage_seal(stage);
    return true;
}

static bool fits_better(struct fit soft, struct fit crisp)
{
    return soft.notches < crisp.notches ||
           (soft.whole_ladders > crisp.whole_ladders &&
            (soft.loose_ladders < crisp.loose_ladders || crisp.whole_ladders == 0));
}

static bool has_same_markers(const struct stage *a, const struct stage *b)
{
    int surplus[PAINT_COUNT] = {0};
    for (int i = 0; i < a->marker_count; i++)
        surplus[a->markers[i].paint]++;
    for (int i = 0; i < b->marker_count; i++)
        if (--surplus[b->markers[i].paint] < 0)
            return false;
    return a->marker_count == b->marker_count;
}

/* A picture that fits together by its colours alone is taken so, whatever trims its girders have.
 * Any other is read again with its edges. */
static bool build_girders(struct stage *stage, struct paints *paints, const struct census *census,
                          struct error *error)
{
    struct fit crisp_fit = {0};
    struct fit soft_fit = {0};
    bool is_built = build(stage, paints, &crisp_fit, error);
    if (census->other_count <= 1 && census->clear_pixels == 0) /* it has only paper for edges */
        return is_built;
    bool is_noisy = edges_are_noisy(paints);
    struct stage soft = {0};
    struct paints absorbed = paints_copy(paints);
    edges_absorb(&absorbed, is_noisy);
    if (is_noisy && paints->shades->of[PAINT_GIRDER] != legend[PAINT_GIRDER].rgb)
        lookalikes_drop_if_unmarked(&absorbed);
    bool is_better = build(&soft, &absorbed, &soft_fit, &(struct error){0}) &&
                     (!is_built || fits_better(soft_fit, crisp_fit) ||
                      (is_noisy && !has_same_markers(&soft, stage)));
    stage_free(is_better ? stage : &soft);
    paints_free(is_better ? paints : &absorbed);
    if (is_better) {
        *stage = soft;
        *paints = absorbed;
    }
    return is_built || is_better;
}

static bool check_girders_size(const struct paints *paints, struct notes *notes,
                               struct error *error)
{
    const struct image *image = paints->image;
    bool is_sure = false;
    double estimate =
        image->is_true_size ? 1 : enlargement_estimate(image, paints->shades, &is_sure);
    char hint[128] = "";
    if (is_sure && estimate >= LOOKS_ENLARGED)
        snprintf(hint, sizeof hint,
                 "it looks enlarged about %gx; if that is not meant, export it at the size that it "
                 "was drawn",
                 round_int(2 * estimate) / 2.0);
    if (image->width * image->height > games[GAME_GIRDERS].most_pixels)
        return error_set(error,
                         "too large: %dx%d, and the most for girders is a million pixels%s%s",
                         image->width, image->height, hint[0] ? "; " : "", hint);
    if (hint[0])
        notes_add(notes, NOTE_WARNING, "played as painted, but %s", hint);
    return true;
}

/* A course has nothing of a known size, so only the steps in its slopes can tell. */
static bool check_course_size(const struct image *image, const struct census *census,
                              struct notes *notes, struct error *error)
{
    if (image->width < STAGE_LEAST_COURSE_WIDTH_PX)
        return error_set(error, "not a stage: no girders, and hills are at least %d pixels wide",
                         STAGE_LEAST_COURSE_WIDTH_PX);
    int factor = image->is_true_size ? 1 : enlargement_find_blocks(image).factor;
    const struct bin *ground = &census->known[PAINT_GROUND];
    if (factor > 1 && ground->place.y - ground->box.y >= LEAST_BLOCKY_ROWS * factor)
        notes_add(notes, NOTE_WARNING,
                  "played as painted, but it is in blocks of %d pixels, as if enlarged %dx", factor,
                  factor);
    return true;
}

static void note_spare_markers(struct stage *stage)
{
    for (int i = 0, noted = 0; i < stage->marker_count && noted < NOTES_MOST_ALIKE; i++) {
        const struct marker *marker = &stage->markers[i];
        if ((marker->paint != PAINT_START && marker->paint != PAINT_GOAL) ||
            marker == stage_marker(stage, marker->paint))
            continue;
        notes_add(&stage->notes, NOTE_WARNING,
                  "the %s at x=%d y=%d is not used: only the largest is",
                  legend[marker->paint].name, marker->box.x, marker->box.y);
        noted++;
    }
}

static bool read_paints(struct stage *stage, const struct image *image, const struct census *census,
                        const struct shades *shades, struct error *error)
{
    struct paints paints = paints_by_colour(image, shades);
    bool is_girders = shades->game == GAME_GIRDERS;
    bool is_read = is_girders ? check_girders_size(&paints, &stage->notes, error)
                              : check_course_size(image, census, &stage->notes, error);
    struct notes first_notes = stage->notes;
    stage->notes = (struct notes){0};
    is_read = is_read && (is_girders ? build_girders(stage, &paints, census, error)
                                     : build(stage, &paints, &(struct fit){0}, error));
    notes_move(&first_notes, &stage->notes);
    stage->notes = first_notes;
    if (is_read) {
        lookalikes_note_scenery(&paints, census, &stage->notes);
        note_spare_markers(stage);
    }
    paints_free(&paints);
    return is_read;
}

/* Sets *enlargement, and reads no further, if that must be undone first. */
static bool read_image(struct stage *stage, const struct image *image,
                       struct enlargement *enlargement, struct error *error)
{
    if (image->width < STAGE_LEAST_PX || image->height < STAGE_LEAST_PX)
        return error_set(error, "not a stage: %dx%d, and the least is %dx%d", image->width,
                         image->height, STAGE_LEAST_PX, STAGE_LEAST_PX);
    struct census census = census_take(image);
    struct shades shades;
    bool is_read = shades_choose(&shades, image, &census, &stage->notes, error);
    *enlargement = is_read && shades.game == GAME_GIRDERS ? enlargement_choose(image, &shades)
                                                          : (struct enlargement){.factor = 1};
    if (is_read && enlargement->factor == 1)
        is_read = read_paints(stage, image, &census, &shades, error);
    census_free(&census);
    return is_read;
}

bool interpret_image(struct stage *stage, const struct image *image, struct error *error)
{
    struct enlargement enlargement = {.factor = 1};
    *stage = (struct stage){0};
    bool is_read = read_image(stage, image, &enlargement, error);
    if (is_read && enlargement.factor > 1) {
        struct image small = enlargement_undo(image, enlargement);
        small.is_true_size = true;
        notes_free(&stage->notes);
        notes_add(&stage->notes, NOTE_WARNING, "scaled down from %dx%d, as it was enlarged %dx",
                  image->width, image->height, enlargement.factor);
        is_read = read_image(stage, &small, &enlargement, error);
        image_free(&small);
    }
    if (is_read && image->profile[0])
        notes_add(&stage->notes, NOTE_WARNING, "converted to sRGB from its colour profile, %s",
                  image->profile);
    if (!is_read)
        stage_free(stage);
    return is_read;
}

bool interpret_art(struct stage *stage, const struct image *art, struct error *error)
{
    const struct grid *grid = &stage->grid;
    int factor = art->width / grid->right;
    if (art->width != factor * grid->right || art->height != factor * grid->height)
        return error_set(error, "the art is %dx%d, but its stage is %dx%d", art->width, art->height,
                         grid->right, grid->height);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->right; x++) {
            uint32_t pixel = image_row(art, y * factor)[(ptrdiff_t)x * factor];
            set_scenery(stage, x, y, image_is_clear(pixel) ? 0 : colour_to_xterm(pixel));
        }
    stage->has_art = true;
    return true;
}
